"""pocketsphinx's phone alignment: the peer for speed, and the reference for boundaries."""

import numpy as np
from pocketsphinx import Decoder


class Sphinx:
    def __init__(self):
        self._decoder = Decoder(samprate=16000, bestpath=False, loglevel="FATAL", lm=None)

    def knows(self, text):
        return all(self._decoder.lookup_word(word) for word in text.lower().split())

    def align(self, samples, text):
        """Each word's phones, as (name, start_s, end_s). Raises RuntimeError when it finds no path."""
        pcm = (np.clip(samples, -1, 1) * 32767).astype(np.int16).tobytes()
        self._decoder.set_align_text(text.lower())
        self._decode(pcm)
        self._decoder.set_alignment()  # The first pass finds words, and the second their phones.
        self._decode(pcm)
        return [
            [(phone.name, phone.start / 100, (phone.start + phone.duration) / 100) for phone in word]
            for word in self._decoder.get_alignment()
            if word.name[0] not in "<["
        ]

    def _decode(self, pcm):
        self._decoder.start_utt()
        self._decoder.process_raw(pcm, full_utt=True)
        self._decoder.end_utt()
