"""RoBERTa and DeBERTa-v3 as ONNX graphs, filled from their safetensors with no PyTorch.

They give what transformers gives, with less work: DeBERTa scores only the distances that occur in
the window, and a label needs the last layer's first token alone.
"""

import math
from typing import Any

import numpy as np
from onnx import TensorProto, helper
from safetensors.numpy import load_file

from ave.neural.files import LABELS, ModelFiles
from ave.neural.quantising import OPSET, RUNTIME_DOMAIN, Nodes

# What a configuration must say, and what it may leave unsaid, for its model to be built here.
_V3: dict[str, Any] = {"model_type": "deberta-v2", "type_vocab_size": 0, "position_buckets": 256}
_V3 |= {"relative_attention": True, "share_att_key": True, "position_biased_input": False}
_V3 |= {"norm_rel_ebd": "layer_norm", "pos_att_type": ["p2c", "c2p"]}
_USUAL: dict[str, Any] = {"hidden_act": "gelu", "pooler_hidden_act": "gelu", "is_decoder": False}
_USUAL |= {"position_embedding_type": "absolute", "embedding_size": None, "conv_kernel_size": 0}


def is_known(config: dict[str, Any]) -> bool:
    kinds = {"model_type": "roberta"}, _V3
    return any((_USUAL | each).items() <= (_USUAL | config).items() for each in kinds)


class Encoder(Nodes):
    def __init__(self, files: ModelFiles) -> None:
        super().__init__(helper.make_graph([], "encoder", [], []), "encoder")
        self._config = files.config
        self._is_deberta = files.config["model_type"] != "roberta"
        weights = {name: each for shard in files.shards for name, each in load_file(shard).items()}
        for name, change in files.adapter.changes(weights) if files.adapter else ():
            weights[name] = weights[name] + change
        self._weights = {
            name.removeprefix("roberta.").removeprefix("deberta."): values
            for name, values in weights.items()
        }

    def model(self, head: str) -> Any:
        """For one window of any length. A weight that is lacking is a `KeyError`."""
        node, config = self.node, self._config
        ids = node("Squeeze", "ids", [0])
        places = node("Range", 0, node("Size", ids), 1)
        states = self._embedded("word", ids)
        if not self._is_deberta:
            placed = self._embedded("position", node("Add", places, config["pad_token_id"] + 1))
            states = node("Sum", states, self._embedded("token_type", 0), placed)
        states = self._normed(states, "embeddings")
        distances = self._distances(places) if self._is_deberta else None
        for layer in range(layers := config["num_hidden_layers"]):
            is_last = head == LABELS and layer == layers - 1
            states = self._layer(states, f"encoder.layer.{layer}", distances, is_last)
        if head != LABELS:
            logits = node("Unsqueeze", self._dense(states, "qa_outputs"), [0])
        elif self._is_deberta:
            logits = self._dense(self._gelu(self._dense(states, "pooler.dense")), "classifier")
        else:
            pooled = node("Tanh", self._dense(states, "classifier.dense"))
            logits = self._dense(pooled, "classifier.out_proj")
        graph, value = self.graph, helper.make_tensor_value_info
        graph.input.append(value("ids", TensorProto.INT64, [1, "tokens"]))
        graph.output.append(value(logits, TensorProto.FLOAT, None))
        opsets = [helper.make_opsetid("", OPSET), helper.make_opsetid(RUNTIME_DOMAIN, 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=8)

    def _layer(self, states: str, name: str, distances: Any, only_first: bool) -> str:
        node, count = self.node, self._config["num_attention_heads"]
        size, ending = self._config["hidden_size"] // count, "_proj" if distances else ""

        def heads(rows: str, part: str) -> str:
            projected = self._dense(rows, f"{name}.attention.self.{part}{ending}")
            return node("Transpose", node("Reshape", projected, [-1, count, size]), perm=[1, 0, 2])

        def asking(rows: str, axis: int) -> str:
            return node("Slice", rows, [0], [1], [axis]) if only_first else rows

        own = asking(states, 0)
        queries, keys = heads(own, "query"), heads(states, "key")
        scores = node("MatMul", queries, self._turned(keys))
        if distances:
            embeddings, span, forth = distances

            def by_distance(rows: str, part: str, places: str) -> str:
                own = f"{name}.attention.self.{part}{ending}"
                table = embeddings @ self._floats(f"{own}.weight").T + self._floats(f"{own}.bias")
                table = table.reshape(-1, count, size).transpose(1, 2, 0).astype(np.float16)
                near = node("Slice", node("Cast", table, to=TensorProto.FLOAT), *span, [2])
                return node("GatherElements", node("MatMul", rows, near), places, axis=2)

            mirrored = self._turned(by_distance(keys, "query", asking(self._turned(forth), 2)))
            scores = node("Sum", scores, by_distance(queries, "key", asking(forth, 1)), mirrored)
        scale = np.float32(1 / math.sqrt(size * (3 if distances else 1)))
        mixed = node("MatMul", node("Softmax", node("Mul", scores, scale)), heads(states, "value"))
        mixed = node("Reshape", node("Transpose", mixed, perm=[1, 0, 2]), [-1, count * size])
        own = self._added(own, mixed, f"{name}.attention.output")
        wide = self._gelu(self._dense(own, f"{name}.intermediate.dense"))
        return self._added(own, wide, f"{name}.output")

    def _distances(self, places: str) -> tuple[Any, list[str], str]:
        """Their embeddings, the range of those in use, and each two tokens' place in that range."""
        node, config = self.node, self._config
        buckets, longest = config["position_buckets"], config["max_position_embeddings"]
        reach, half = max(config.get("max_relative_positions", 0), 0) or longest, buckets // 2
        apart = np.arange(-longest, longest + 1)
        far = np.log(np.maximum(abs(apart), half) / half) / math.log((reach - 1) / half)
        bucket = np.sign(apart) * (np.minimum(abs(apart), half) + np.ceil(far * (half - 1)))
        table = np.clip(bucket + buckets, 0, 2 * buckets - 1).astype(np.int64)
        gaps = node("Sub", node("Unsqueeze", node("Add", places, longest), [1]), places)
        rows = node("Gather", table, gaps)
        low, high = (node("Reshape", node(end, rows), [1]) for end in ("ReduceMin", "ReduceMax"))
        forth = node("Expand", node("Sub", rows, low), [config["num_attention_heads"], 1, 1])
        given = self._floats("encoder.rel_embeddings.weight")
        spread = np.sqrt(given.var(1, keepdims=True) + config["layer_norm_eps"])
        gain, bias = (self._floats(f"encoder.LayerNorm.{part}") for part in ("weight", "bias"))
        embeddings = (given - given.mean(1, keepdims=True)) / spread * gain + bias
        return embeddings, [low, node("Add", high, 1)], forth

    def _embedded(self, kind: str, ids: Any) -> str:
        return self.node("Gather", self._floats(f"embeddings.{kind}_embeddings.weight"), ids)

    def _dense(self, rows: str, name: str) -> str:
        product = self.node("MatMul", rows, self._floats(f"{name}.weight").T)
        return self.node("Add", product, self._floats(f"{name}.bias"))

    def _added(self, states: str, rows: str, name: str) -> str:
        return self._normed(self.node("Add", states, self._dense(rows, f"{name}.dense")), name)

    def _normed(self, rows: Any, name: str) -> str:
        factors = (self._floats(f"{name}.LayerNorm.{part}") for part in ("weight", "bias"))
        epsilon = self._config["layer_norm_eps"]
        return self.node("LayerNormalization", rows, *factors, epsilon=epsilon)

    def _turned(self, by_head: str) -> str:
        return self.node("Transpose", by_head, perm=[0, 2, 1])

    def _gelu(self, rows: str) -> str:
        return self.node("Gelu", rows, domain=RUNTIME_DOMAIN)

    def _floats(self, name: str) -> Any:
        return self._weights[name].astype(np.float32)
