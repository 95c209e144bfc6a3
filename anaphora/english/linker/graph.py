"""The network as an ONNX graph with 8-bit weights, and its parameters read back from one."""

import json
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from anaphora.english.linker.network import FORMAT
from anaphora.english.linker.parameters import Parameters, Tensors, rounded
from anaphora.english.linker.pieces import Layout

EPSILON = 1e-5
_FUSED = "com.microsoft"
# Weights keep to 7 bits, or sums overflow on processors without VNNI.
_WEIGHT_LEVELS = 63


def to_onnx(parameters: Parameters, layout: Layout) -> bytes:
    """One window's pieces, marks and firsts go in; its words' asks and offers come out."""
    graph = _Graph(parameters)
    pieces = graph.rows("pieces", "pieces")
    hidden = graph.node("Add", pieces, graph.node("Gather", graph.stored("marks.weight"), "marks"))
    length = graph.node("Shape", "pieces", start=1)
    zero = graph.constant("zero", np.array([0]))
    places = graph.node("Slice", graph.stored("positions.weight"), zero, length)
    hidden = graph.norm("embedded", graph.node("Add", hidden, places))
    for number in range(parameters.layers):
        name = f"layers.{number}"
        mixed = graph.attention(graph.linear(f"{name}.project", hidden))
        if number + 1 == parameters.layers:  # from here on, only the words' first pieces matter
            hidden, mixed = (graph.node("Gather", x, "firsts", axis=1) for x in (hidden, mixed))
        hidden = graph.norm(f"{name}.merged", graph.linear(f"{name}.merge", mixed), hidden)
        wide = graph.gelu(graph.linear(f"{name}.widen", hidden))
        hidden = graph.norm(f"{name}.narrowed", graph.linear(f"{name}.narrow", wide), hidden)
    for side in ("ask", "offer"):
        inner = graph.norm(f"{side}.norm", graph.gelu(graph.linear(f"{side}.inner", hidden)))
        graph.nodes.append(
            helper.make_node("Identity", [graph.linear(f"{side}.out", inner)], [side])
        )
    model = graph.model()
    about = {"format": FORMAT, "attention_heads": parameters.attention_heads, "layout": layout}
    helper.set_model_props(
        model, {"anaphora": json.dumps(about), "tokenizer": parameters.tokenizer}
    )
    data: bytes = model.SerializeToString()
    return data


def from_onnx(data: bytes) -> tuple[Parameters, Layout]:
    model = onnx.load_from_string(data)
    stored = {tensor.name: numpy_helper.to_array(tensor) for tensor in model.graph.initializer}
    tensors: Tensors = {}
    for name, tensor in stored.items():
        part, _, kind = name.rpartition(".")
        if kind in ("weight", "bias"):
            tensors[name] = tensor.copy()
        elif kind == "rows":
            tensors[f"{part}.weight"] = tensor * stored[f"{part}.steps"]
        elif kind == "columns":
            weight = (tensor * stored[f"{part}.steps"]).T * stored.get(f"{part}.shrink", 1)
            tensors[f"{part}.weight"] = np.ascontiguousarray(weight)
    properties = {entry.key: entry.value for entry in model.metadata_props}
    about = json.loads(properties["anaphora"])
    parameters = Parameters(tensors, properties["tokenizer"], about["attention_heads"])
    return parameters, Layout(*about["layout"])


class _Graph:
    """Each method adds nodes or tensors, and gives the name of the result."""

    def __init__(self, parameters: Parameters) -> None:
        self._parameters = parameters
        self._tensors: list[TensorProto] = []
        self.nodes: list[onnx.NodeProto] = []

    def node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        output = f"{operator}{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, inputs, [output], **attributes))
        return output

    def constant(self, name: str, tensor: NDArray[Any]) -> str:
        self._tensors.append(numpy_helper.from_array(tensor, name))
        return name

    def stored(self, name: str) -> str:
        return self.constant(name, self._parameters.tensors[name])

    def rows(self, name: str, numbers: str) -> str:
        table, steps = rounded(self._parameters.tensors[f"{name}.weight"])
        rows = self.node("Gather", self.constant(f"{name}.rows", table), numbers)
        scale = self.node("Gather", self.constant(f"{name}.steps", steps[:, None]), numbers)
        return self.node("Mul", self.node("Cast", rows, to=TensorProto.FLOAT), scale)

    def linear(self, name: str, inputs: str) -> str:
        """A few channels are twenty times the rest, which would leave the rest few levels.

        So each is shrunk, and its weights grown to match (SmoothQuant, Xiao and others 2023).
        """
        weight = self._parameters.tensors[f"{name}.weight"]
        if (peaks := self._parameters.peaks.get(name)) is not None:
            shrink = (peaks.clip(1) ** -0.5).astype(np.float32)
            inputs = self.node("Mul", inputs, self.constant(f"{name}.shrink", shrink))
            weight = weight / shrink
        table, steps = rounded(weight, _WEIGHT_LEVELS)
        columns = self.constant(f"{name}.columns", np.ascontiguousarray(table.T))
        scale, bias = self.constant(f"{name}.steps", steps), self.stored(f"{name}.bias")
        return self.node("DynamicQuantizeMatMul", inputs, columns, scale, "", bias, domain=_FUSED)

    def attention(self, projected: str) -> str:
        parts = [f"{projected}.{part}" for part in ("query", "key", "value")]
        self.nodes.append(helper.make_node("Split", [projected], parts, axis=2))
        heads = self._parameters.attention_heads
        return self.node("MultiHeadAttention", *parts, num_heads=heads, domain=_FUSED)

    def gelu(self, inputs: str) -> str:
        return self.node("Gelu", inputs, domain=_FUSED)

    def norm(self, name: str, inputs: str, residual: str = "") -> str:
        weight, bias = self.stored(f"{name}.weight"), self.stored(f"{name}.bias")
        if residual:
            inputs = self.node("Add", inputs, residual)
        return self.node("LayerNormalization", inputs, weight, bias, epsilon=EPSILON)

    def model(self) -> onnx.ModelProto:
        describe = helper.make_tensor_value_info
        inputs = [describe(name, TensorProto.INT64, [1, "pieces"]) for name in ("pieces", "marks")]
        inputs.append(describe("firsts", TensorProto.INT64, ["words"]))
        outputs = [
            describe(name, TensorProto.FLOAT, [1, "words", None]) for name in ("ask", "offer")
        ]
        graph = helper.make_graph(self.nodes, "linker", inputs, outputs, self._tensors)
        operators = [helper.make_opsetid("", 17), helper.make_opsetid(_FUSED, 1)]
        return helper.make_model(graph, opset_imports=operators, ir_version=8)
