"""Print a listing's calibration rows without its most accented third of speakers, by mean goodness.

    python benchmarks/standard_speakers.py DATA/commonvoice-zh.jsonl > DATA/commonvoice-zh-standard.jsonl

Calibration counts every complaint about an unlabelled take as a false alarm, so an accent would teach it to
overlook that accent. Takes with a word left out go too: the reader may have skipped it, and no threshold
changes that verdict.
"""

import json
import sys
from collections import defaultdict
from pathlib import Path
from statistics import fmean

from tutor.evaluation.gathering import Plan, gather
from tutor.evaluation.listing import read_listing

if __name__ == "__main__":
    rows = read_listing(Path(sys.argv[1]), "calibration")
    goodness = defaultdict(list)
    takes = gather(rows, Plan(coffs=[1.0])).takes
    for take in takes:
        if not take.refused:
            goodness[take.row.speaker].append(take.summaries[1.0].measures["gop"])
    ranked = sorted(goodness, key=lambda speaker: fmean(goodness[speaker]))
    kept = set(ranked[len(ranked) // 3 :])
    for take in takes:
        if take.row.speaker in kept and not take.chances["left_out"].any():
            print(json.dumps(take.row.fields))
