"""Models of a few thousand random weights."""

from pathlib import Path

from tokenizers import Tokenizer, models, pre_tokenizers, processors

from ave.neural.files import ModelFiles

SIZES = {"num_hidden_layers": 2, "num_attention_heads": 2, "hidden_size": 64}
SIZES |= {"intermediate_size": 64, "vocab_size": 8, "max_position_embeddings": 512}
ROBERTA = {"model_type": "roberta", "layer_norm_eps": 1e-5, "pad_token_id": 1, **SIZES}
DEBERTA = {"model_type": "deberta-v2", "relative_attention": True, "share_att_key": True, **SIZES}
DEBERTA |= {"position_biased_input": False, "position_buckets": 256, "pooler_hidden_size": 64}
DEBERTA |= {"norm_rel_ebd": "layer_norm", "pos_att_type": ["p2c", "c2p"]}


def tokeniser(*words):
    """Each word or mark is one token, and those that are not given are all the same one."""
    known = {word: at for at, word in enumerate(["[UNK]", "[PAD]", "[CLS]", *words])}
    made = Tokenizer(models.WordLevel(known, "[UNK]"))
    made.pre_tokenizer = pre_tokenizers.Whitespace()
    made.post_processor = processors.TemplateProcessing("$A", "[CLS] $A $B", [("[CLS]", 2)])
    return made


def random_model(config, head, *words):
    import torch
    import transformers

    torch.manual_seed(0)
    settings = transformers.AutoConfig.for_model(**config, initializer_range=0.2)
    getattr(transformers, f"AutoModelFor{head}").from_config(settings).save_pretrained("mine")
    tokeniser(*words).save("mine/tokenizer.json")
    return ModelFiles("mine", Path("mine"), "1")
