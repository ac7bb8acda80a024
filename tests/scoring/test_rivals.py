from itertools import combinations

import numpy as np

from tutor.scoring.rivals import Gaps, fit_of_rivals


def test_fits_equal_a_search_over_every_boundary():
    random = np.random.default_rng(0)
    log_probs, emissions = -5 * random.random((12, 4)), -5 * random.random((12, 2))
    spans = [(0, 12), (3, 7), (11, 12)]
    gaps = Gaps(*np.array([(start, end, 0, 1) for start, end in spans]).T)

    for (start, end), fits in zip(spans, fit_of_rivals(log_probs, emissions, gaps), strict=True):
        left, right, edges = emissions[start:end, 0], emissions[start:end, 1], range(end - start + 1)
        wanted = [max(left[:a].sum() + right[a:].sum() for a in edges)]
        wanted += [
            max(left[:a].sum() + unit[a:b].sum() + right[b:].sum() for a, b in combinations(edges, 2))
            for unit in log_probs[start:end, 1:].T
        ]
        np.testing.assert_allclose(fits, wanted, atol=1e-3)
