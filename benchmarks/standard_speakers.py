"""Print a listing's calibration rows without its most accented third of speakers, by mean goodness.

    python benchmarks/standard_speakers.py DATA/commonvoice-zh.jsonl > DATA/commonvoice-zh-standard.jsonl

Calibration counts every complaint about an unlabelled take as a false alarm, so an accent would teach it to
overlook that accent.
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
    for take in gather(rows, Plan(coffs=[1.0])).takes:
        if not take.refused:
            goodness[take.row.speaker].append(take.summaries[1.0].measures["gop"])
    ranked = sorted(goodness, key=lambda speaker: fmean(goodness[speaker]))
    kept = set(ranked[len(ranked) // 3 :])
    for row in rows:
        if row.speaker in kept:
            print(json.dumps(row.fields))
