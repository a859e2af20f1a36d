"""An ONNX model's large matrix products and its table of words, rewritten in int8.

onnxruntime's own quantiser gives one scale to a whole input. DeBERTa has a few huge activations,
which then round all others to nothing. Here each token has a scale of its own, and a rotation,
which the weights undo, first spreads each huge activation over its neighbours.
"""

import math
import shutil
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper
from scipy.linalg import hadamard

_BLOCK = 64
_NARROWEST, _FEWEST_WORDS = 64, 2000
_STEP, _ZERO = np.float32(1 / 127), np.uint8(128)
_WEIGHT_STEPS = 64  # With more, the sums of processors that lack VNNI overflow.
OPSET, RUNTIME_DOMAIN = 17, "com.microsoft"


class Nodes:
    """Adds to a graph. An input is the name of an earlier output, or a constant."""

    def __init__(self, graph: Any, prefix: str) -> None:
        self.graph = graph
        self._names = (f"{prefix}/{number}" for number in count())

    def node(self, kind: str, *inputs: Any, **attributes: Any) -> str:
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        self.graph.node.append(helper.make_node(kind, names, [next(self._names)], **attributes))
        return str(self.graph.node[-1].output[0])

    def _constant(self, value: Any) -> str:
        self.graph.initializer.append(numpy_helper.from_array(np.asarray(value), next(self._names)))
        return str(self.graph.initializer[-1].name)


def quantise(model: Any, target: Path) -> None:
    _Rewriter(model.graph, "int8").rewrite()
    if RUNTIME_DOMAIN not in [each.domain for each in model.opset_import]:
        model.opset_import.append(helper.make_opsetid(RUNTIME_DOMAIN, 1))
    # Weights in a file of their own are mapped into memory, and not read until needed.
    onnx.save(model, target, save_as_external_data=True, location=f"{target.name}.data")
    shutil.copymode(target, f"{target}.data")  # onnx lets only the owner read it.


class _Rewriter(Nodes):
    def rewrite(self) -> None:
        graph, nodes = self.graph, list(self.graph.node)
        stored = {tensor.name: tensor for tensor in graph.initializer}
        in_steps = cache(self._in_steps)
        # What does not vary with the input is worked out once, in full precision, on loading.
        varying = {each.name for each in graph.input}
        del graph.node[:]
        for node in nodes:
            if node.op_type == "Identity" and node.input[0] in stored:
                stored[node.output[0]] = stored[node.input[0]]
            if not varying.isdisjoint(node.input):
                varying.update(node.output)
            weights = stored.get(node.input[1]) if node.op_type == "MatMul" else None
            table = stored.get(node.input[0]) if node.op_type == "Gather" else None
            is_large = weights and len(weights.dims) == 2 and min(weights.dims) >= _NARROWEST
            if weights and is_large and node.input[0] in varying:
                block = math.gcd(weights.dims[0], _BLOCK)
                self._multiply(*in_steps(node.input[0], block), numpy_helper.to_array(weights))
                graph.node[-1].output[0] = node.output[0]
            elif table and len(table.dims) == 2 and table.dims[0] >= _FEWEST_WORDS:
                self._look_up(numpy_helper.to_array(table), node.input[1])
                graph.node[-1].output[0] = node.output[0]
            else:
                graph.node.append(node)
        used = {name for node in graph.node for name in node.input}
        for place in reversed(range(len(graph.initializer))):
            if graph.initializer[place].name not in used:
                del graph.initializer[place]

    def _look_up(self, table: Any, ids: str) -> None:
        """Each word has a scale of its own."""
        scales = np.abs(table).max(axis=1, keepdims=True, initial=1e-12) * _STEP
        steps = self.node("Gather", np.rint(table / scales).astype(np.int8), ids)
        rows = self.node("Cast", steps, to=onnx.TensorProto.FLOAT)
        self.node("Mul", rows, self.node("Gather", scales, ids))

    def _multiply(self, steps: str, peaks: str, rotation: Any, weights: Any) -> None:
        blocks = weights.reshape(-1, len(rotation), weights.shape[1])
        rotated = (rotation.T @ blocks).reshape(weights.shape)
        scales = np.abs(rotated).max(axis=0, initial=1e-12) / _WEIGHT_STEPS
        factors = steps, np.rint(rotated / scales).astype(np.int8), _STEP, scales, _ZERO
        self.node("Mul", self.node("MatMulIntegerToFloat", *factors, domain=RUNTIME_DOMAIN), peaks)

    def _in_steps(self, activations: str, block: int) -> tuple[str, str, Any]:
        """Each token's rotated activations as shares of their peak, that peak, and the rotation."""
        node, signs = self.node, np.random.default_rng(0).choice([-1, 1], (block, 1))
        rotation = (signs * hadamard(block) / math.sqrt(block)).astype(np.float32)
        turned = node("MatMul", node("Reshape", activations, [-1, block]), rotation)
        rotated = node("Reshape", turned, node("Shape", activations))
        peaks = node("ReduceMax", node("Abs", rotated), axes=[-1])
        return node("QuantizeLinear", node("Div", rotated, peaks), _STEP, _ZERO), peaks, rotation
