"""The scorer: a few small networks over a take's findings, averaged."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor, nn

from tutor.scoring.features import ScorerInputs
from tutor.scoring.findings import LIKELINESS
from tutor.scoring.scorer import OUTPUTS, SENTENCE_SCORES
from tutor.training.export import export_onnx

EXPERTS = 5
_WIDTH = 64


class Batch(NamedTuple):
    """`ScorerInputs` of several takes, end to end. `words` and `takes` number each finding's."""

    features: Tensor
    symbols: Tensor
    states: Tensor
    words: Tensor
    take: Tensor
    takes: Tensor


class Estimates(NamedTuple):
    rejections: Tensor
    """(findings, experts): the log odds that at least 1, 2, ... experts would reject each."""
    sounds: Tensor
    words: Tensor
    sentences: Tensor


def _layer(inputs: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, outputs), nn.SiLU())


def _group_means(x: Tensor, groups: Tensor, count: int) -> Tensor:
    counted = torch.cat([x, torch.ones_like(x[:, :1])], dim=1)
    sums = counted.new_zeros(count, counted.shape[1]).scatter_add(
        0, groups[:, None].expand_as(counted), counted
    )
    return sums[:, :-1] / sums[:, -1:].clamp(min=1)


class Member(nn.Module):
    """Each finding is read alone, then beside its neighbours, its word and its take."""

    def __init__(self, example: ScorerInputs, symbols: int) -> None:
        super().__init__()
        features, states, take = example.features.shape[1], example.states.shape[1], len(example.take)
        self.due, self.rival = nn.Embedding(symbols, 24), nn.Embedding(symbols, 8)
        for embedding in (self.due, self.rival):
            nn.init.normal_(embedding.weight, std=0.1)
        self.voice = nn.Sequential(nn.Dropout(0.3), nn.Linear(states, 24))
        self.alone = nn.Sequential(_layer(features + 3 * 24 + 8, 96), nn.Dropout(0.15), _layer(96, _WIDTH))
        self.narrow = _layer(_WIDTH, 24)
        self.whole = _layer(take + _WIDTH + 24, 32)
        self.together = nn.Sequential(_layer(_WIDTH + 3 * 24 + 32, _WIDTH), nn.Dropout(0.1))
        self.outputs = nn.Linear(2 * _WIDTH, 3)
        self.steps = nn.Parameter(torch.zeros(EXPERTS - 1))
        self.sentence = nn.Sequential(_layer(32 + _WIDTH + take, 48), nn.Linear(48, len(SENTENCE_SCORES)))

    def forward(self, batch: Batch) -> Estimates:
        takes, findings = batch.take.shape[0], batch.features.shape[0]
        due, voice = self.due(batch.symbols[:, 0]), self.voice(batch.states)
        alone = self.alone(
            torch.cat([batch.features, due, voice, due * voice, self.rival(batch.symbols[:, 1])], 1)
        )
        whole = self.whole(
            torch.cat([batch.take, _group_means(torch.cat([alone, voice], 1), batch.takes, takes)], 1)
        )
        narrow = self.narrow(alone)
        joined, edge = (batch.takes[1:] == batch.takes[:-1])[:, None], torch.zeros_like(narrow[:1])
        before, after = torch.cat([edge, narrow[:-1] * joined]), torch.cat([narrow[1:] * joined, edge])
        word = _group_means(narrow, batch.words, findings)[batch.words]
        together = self.together(torch.cat([alone, before, after, word, whole[batch.takes]], 1))
        wrong, sound, word_score = self.outputs(torch.cat([alone, together], 1)).unbind(1)
        steps = torch.cat([torch.zeros(1), (0.7 * self.steps.exp()).cumsum(0)])
        sentence = self.sentence(
            torch.cat([whole, _group_means(together, batch.takes, takes), batch.take], 1)
        )
        return Estimates(wrong[:, None] - 2 - steps, sound + 2, word_score + 2, sentence + 1)


class TextCheck(nn.Sequential):
    """The log odds that a take is of another text."""

    def __init__(self, example: ScorerInputs) -> None:
        super().__init__(_layer(len(example.take), 32), nn.Linear(32, 1))


class Ensemble(nn.Module):
    def __init__(
        self, members: Sequence[Member], text_check: TextCheck, rated: bool, common_errors: float
    ) -> None:
        super().__init__()
        self.members, self.text_check = nn.ModuleList(members), text_check
        self._common_errors = common_errors
        self._sentence_scores = len(SENTENCE_SCORES) if rated else 0

    def forward(
        self, features: Tensor, symbols: Tensor, states: Tensor, words: Tensor, take: Tensor
    ) -> list[Tensor]:
        batch = Batch(features, symbols, states, words, take[None], torch.zeros_like(words))
        estimates = zip(*(member(batch) for member in self.members), strict=True)
        mean = Estimates(*(torch.stack(outputs).mean(dim=0).sigmoid() for outputs in estimates))
        # The errors that a language lists as likely are far commoner in life than among those constructed.
        raised = mean.rejections[:, 0] * (1 + self._common_errors * features[:, LIKELINESS] ** 6)
        sentence = mean.sentences[0, : self._sentence_scores]
        return [
            raised / (raised + (1 - mean.rejections[:, 0])),
            100 * mean.sounds,
            100 * mean.words,
            100 * sentence,
            self.text_check(take).sigmoid(),
        ]

    def export(self, example: ScorerInputs, path: Path) -> None:
        inputs = {name: (torch.tensor(x), None if name == "take" else 0) for name, x in vars(example).items()}
        export_onnx(self, inputs, list(OUTPUTS), path)
