"""The SOAP optimiser (Vyas and others, 2024): Adam, along the axes in which gradients vary."""

import torch
from torch import Tensor

_MOMENTUM, _MEMORY = 0.9, 0.99
_STEPS_BETWEEN_TURNS = 20


class Soap:
    """Moves some rows of a tensor of weights. A vector counts as a matrix of one row."""

    def __init__(self, values: Tensor, rows: slice = slice(None), pace: float = 1) -> None:
        self.values, self.rows, self.pace, self.steps = values, rows, pace, 0
        shape = torch.atleast_2d(values[rows]).shape
        self.mean, self.square = torch.zeros(shape), torch.zeros(shape)
        self.spreads = [torch.zeros(size, size) for size in shape]
        self.axes = [torch.eye(size) for size in shape]

    @torch.no_grad()
    def step(self, rate: float) -> None:
        assert self.values.grad is not None
        slope = torch.atleast_2d(self.values.grad[self.rows])
        for spread, product in zip(self.spreads, (slope @ slope.T, slope.T @ slope), strict=True):
            spread.lerp_(product, 1 - _MEMORY)
        if self.steps % _STEPS_BETWEEN_TURNS == 0:
            self._turn_axes()
        self.steps += 1
        left, right = self.axes
        self.mean.lerp_(slope, 1 - _MOMENTUM)
        self.square.lerp_((left.T @ slope @ right).square(), 1 - _MEMORY)
        scale = (self.square / (1 - _MEMORY**self.steps)).sqrt() + 1e-7
        move = left @ (left.T @ self.mean @ right / scale).clamp(-1, 1) @ right.T
        self.values[self.rows].sub_(move.reshape_as(self.values[self.rows]), alpha=rate * self.pace)

    def _turn_axes(self) -> None:
        axes = [torch.linalg.eigh(spread.double())[1].float() for spread in self.spreads]
        left, right = ((new.T @ old).square() for new, old in zip(axes, self.axes, strict=True))
        self.square, self.axes = left @ self.square @ right.T, axes
