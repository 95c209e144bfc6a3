"""Learning a small change to a large encoder (LoRA, Hu and others 2022)."""

import torch
from torch import Tensor, nn

from anaphora.english.linker.parameters import Tensors
from anaphora.fitting.linker.model import Model


class _Adapted(nn.Module):
    def __init__(self, linear: nn.Linear, rank: int) -> None:
        super().__init__()
        outputs, inputs = linear.weight.shape
        self.weight, self.bias = linear.weight.requires_grad_(False), linear.bias
        self.up = nn.Parameter(torch.zeros(outputs, rank))
        self.down = nn.Parameter(torch.randn(rank, inputs) / inputs**0.5)

    def forward(self, inputs: Tensor) -> Tensor:
        with torch.autocast(inputs.device.type, enabled=False):  # or the change is rounded away
            weight = self.weight + self.up @ self.down
        return nn.functional.linear(inputs, weight, self.bias)


def add_adapters(model: Model, rank: int) -> None:
    """Freeze the encoder's matrices, and give those of its layers a change of low rank."""
    for table in (model.pieces, model.positions):
        table.requires_grad_(False)
    for layer in model.layers:
        for name, part in list(layer.named_children()):
            if isinstance(part, nn.Linear):
                setattr(layer, name, _Adapted(part, rank))


def learnt(model: Model) -> Tensors:
    """All that is not frozen."""
    return {
        name: tensor.detach().cpu().numpy()
        for name, tensor in model.named_parameters()
        if tensor.requires_grad
    }
