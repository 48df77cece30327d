"""A pretrained encoder, cut to its lower layers and tuned with LoRA, that gives each markable its context."""

import re
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from classla_coref.document import Document
from classla_coref.errors import CorefError, require
from classla_coref.mentions import Markable
from classla_coref.models import int8
from classla_coref.models.subwords import split_into_subwords, windows

KEPT_LAYERS = 5 / 6  # the top layers serve the pretraining task, and cost time
WINDOWS_AT_ONCE = 4


@dataclass
class EncoderSettings:
    name: str
    layers: int | None = None  # None until the encoder has been seen
    hidden_size: int | None = None
    rank: int = 32


def _has_bfloat16(device: torch.device) -> bool:
    """Whether the hardware computes in it; emulation is slower than float32."""
    return torch.cuda.is_bf16_supported() if device.type == "cuda" else torch.cpu._is_avx512_bf16_supported()


class Encoder:
    def __init__(self, settings: EncoderSettings, source: str | None = None, use_gpu: bool = False) -> None:
        self.settings = settings
        self.device = torch.device("cuda" if use_gpu and torch.cuda.is_available() else "cpu")
        self.dtype = torch.bfloat16 if _has_bfloat16(self.device) else torch.float32
        self.tokenizer, self.model = _load(source or settings.name, settings)
        self.model.requires_grad_(False).eval()
        self.context_size = 3 * self.model.config.hidden_size
        # RoBERTa keeps two positions for padding.
        positions = getattr(self.model.config, "max_position_embeddings", 512)
        self.window = min(512, self.tokenizer.model_max_length, positions - 2) - 2
        empty = self.tokenizer("")["input_ids"]
        self._opening, self._closing = empty[:-1], empty[-1:]
        self._tokenizer_lock = threading.Lock()

    def prepare_for_training(self) -> list[nn.Parameter]:
        """Add the adapters, and return their parameters."""
        peft = require("peft", "neural")
        linear = [name for name, module in self.model.named_modules() if isinstance(module, nn.Linear)]
        targets = [name for name in linear if re.search(r"\.\d+\.", name)]  # those in a numbered layer
        config = peft.LoraConfig(r=self.settings.rank, lora_alpha=self.settings.rank, target_modules=targets)
        peft.inject_adapter_in_model(config, self.model.to(self.device, self.dtype))
        parameters = [parameter for parameter in self.model.parameters() if parameter.requires_grad]
        for parameter in parameters:
            parameter.data = parameter.data.float()
        for module in self.model.modules():
            if isinstance(module, peft.tuners.lora.LoraLayer):
                module.cast_input_dtype_enabled = False  # autocast would only cast it back
        if self.dtype == torch.float32 and int8.is_fast(self.device):
            self._quantise()
        self.model.eval()
        return parameters

    def set_dropout(self, is_on: bool) -> None:
        """Attention itself has none, since that would rule out its fast kernel."""
        for module in self.model.modules():
            if isinstance(module, nn.Dropout):
                module.train(is_on)

    def adapters(self) -> dict[str, Tensor]:
        return {
            name.replace(".default", ""): value for name, value in self.model.state_dict().items() if ".lora_" in name
        }

    def prepare_for_prediction(self, adapters: dict[str, Tensor]) -> None:
        """Add the adapters' products to the weights, so that they cost nothing."""
        for name, down in adapters.items():
            if name.endswith(".lora_A.weight"):
                layer = self.model.get_submodule(name.removesuffix(".lora_A.weight"))
                layer.weight.data = layer.weight.data + adapters[name.replace(".lora_A.", ".lora_B.")] @ down
        if int8.is_fast(self.device):
            self._quantise()
            self.dtype = torch.float16  # of the vectors kept, which fill a gigabyte for a novel otherwise
        else:
            self.model.to(self.device, self.dtype)

    def _quantise(self) -> None:
        self.dtype = torch.float32
        any_subwords = np.linspace(0, len(self.tokenizer) - 1, min(self.window, 64), dtype=int).tolist()
        int8.quantise(self.model, lambda: list(self._encode(any_subwords)))

    def contexts(self, document: Document, markables: list[Markable]) -> Tensor:
        """[markables, context_size]: the vectors of each one's head, first word and last word."""
        with self._tokenizer_lock:
            subwords, owners = split_into_subwords(document, self.tokenizer)
        count = sum(len(sentence.words) for sentence in document.sentences)
        shares = 1 / np.bincount(owners, minlength=count).clip(1)
        words = torch.zeros(count, self.context_size // 3, dtype=self.dtype, device=self.device)
        for start, vectors in self._encode(subwords):
            own = owners[start : start + len(vectors)]
            weights = torch.from_numpy(shares[own]).to(self.device, self.dtype)
            words.index_add_(0, torch.from_numpy(own).to(self.device), vectors.to(self.dtype) * weights[:, None])
        places = [(m.position, m.tree.offset + m.start, m.tree.offset + m.end - 1) for m in markables]
        return words.index_select(0, torch.tensor(places, device=self.device).flatten()).view(len(markables), -1)

    def _encode(self, subwords: list[int]) -> Iterator[tuple[int, Tensor]]:
        """Stretches of [subwords, hidden_size] that cover the document once, each with its start."""
        planned = windows(len(subwords), self.window)
        for first in range(0, len(planned), WINDOWS_AT_ONCE):
            batch = planned[first : first + WINDOWS_AT_ONCE]
            rows = [self._opening + subwords[window.start : window.end] + self._closing for window in batch]
            is_mixed = self.dtype == torch.bfloat16 and hasattr(self.model, "peft_config")
            with torch.autocast(self.device.type, torch.bfloat16, enabled=is_mixed):
                output = self.model(input_ids=torch.tensor(rows, device=self.device)).last_hidden_state
            for window, vectors in zip(batch, output, strict=True):
                shift = len(self._opening) - window.start
                yield window.used_start, vectors[window.used_start + shift : window.used_end + shift]


def _load(source: str, settings: EncoderSettings) -> tuple[Any, Any]:
    transformers = require("transformers", "neural")
    verbosity = transformers.logging.get_verbosity()
    transformers.logging.set_verbosity_error()  # it would list every layer that is left out
    # Only a download takes long enough for a progress bar, and that one is the hub's.
    hook = transformers.logging.set_tqdm_hook(lambda bar, args, options: bar(*args, **options | {"disable": True}))
    try:
        config = transformers.AutoConfig.from_pretrained(source)
        settings.layers = settings.layers or max(1, round(config.num_hidden_layers * KEPT_LAYERS))
        settings.hidden_size = settings.hidden_size or config.hidden_size
        fits = config.hidden_size == settings.hidden_size and config.num_hidden_layers >= settings.layers
        if not fits:
            raise ValueError(f"it is not {settings.name}, on which the model was trained")
        config.num_hidden_layers = settings.layers
        tokenizer = transformers.AutoTokenizer.from_pretrained(source)
        if len(tokenizer) <= len(tokenizer.all_special_ids):  # what transformers makes of missing files
            raise ValueError("its tokenizer's files are missing")
        return tokenizer, transformers.AutoModel.from_pretrained(source, config=config, dtype=torch.float32)
    except (OSError, ValueError) as error:
        raise CorefError(
            f"cannot load the encoder '{source}' ({str(error).splitlines()[0]}); connect to huggingface.co once to "
            f"download {settings.name}, or give a folder that holds it with coref_encoder= or --encoder"
        ) from error
    finally:
        transformers.logging.set_verbosity(verbosity)
        transformers.logging.set_tqdm_hook(hook)
