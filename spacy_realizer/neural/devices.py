"""Follow `spacy.require_gpu()`. Stages make their tensors without naming a device."""

import warnings
from contextlib import AbstractContextManager, nullcontext

import torch
from thinc.api import CupyOps, get_current_ops
from thinc.util import get_torch_default_device

CPU = "cpu"


def current_device() -> str:
    if isinstance(get_current_ops(), CupyOps) and not torch.cuda.is_available():
        warnings.warn(
            "spaCy runs on the GPU, but this build of torch cannot, so the realizer stays on the "
            "CPU. Install torch with CUDA support to change that.",
            stacklevel=2,
        )
        return CPU
    return str(get_torch_default_device())


def placing_tensors(device: str) -> AbstractContextManager:
    """New tensors go to the device. That slows each call of torch, so the CPU does without."""
    return nullcontext() if device == CPU else torch.device(device)
