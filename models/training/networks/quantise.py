"""python -m networks.quantise: rewrites a trained language model to hold its large weights as bytes.

Each step reads all the weights, so a quarter of the memory is also several times the speed. The runtime's own quantised
LSTM scales a whole batch together, and a text's result would depend on its neighbours. Here each row is scaled alone.
"""

import json
import shutil
from pathlib import Path

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import numpy_helper

LEVELS = 127
# Unsigned on both sides: signed products overflow on processors that lack VNNI.
MIDDLE = 128
CONSTANTS = {"middle": np.uint8(MIDDLE), "step": np.float32(1 / LEVELS), "tiny": np.float32(1e-9)}


def product(result: str, rows: str, weights: str) -> str:
    """`rows` times the transpose of a matrix that `Rewriter.store` has stored."""
    return f"""
        {result}_sizes = Abs({rows})
        {result}_largest = ReduceMax<axes = [-1]>({result}_sizes)
        {result}_scale = Max({result}_largest, tiny)
        {result}_scaled = Div({rows}, {result}_scale)
        {result}_bytes = QuantizeLinear({result}_scaled, step, middle)
        {result}_whole = MatMulInteger({result}_bytes, {weights}_columns, middle, middle)
        {result}_real = Cast<to = 1>({result}_whole)
        {result}_weighed = Mul({result}_real, {weights}_product_scales)
        {result} = Mul({result}_weighed, {result}_scale)
    """


LOOKUP = """
    table_places = Gather(places, symbols)
    table_rows = Gather(table_bytes, table_places)
    table_centred = DequantizeLinear(table_rows, step, middle)
    table_scale = Gather(table_scales, table_places)
    found = Mul(table_centred, table_scale)
"""

LSTM = f"""
    {product("from_inputs", "inputs", "input_weights")}
    biased = Add(from_inputs, gate_bias)
    last_hidden, last_cell, all_hidden = Scan<num_scan_inputs = 1, body = one_row (
        float[1, ?, ?] hidden, float[1, ?, ?] cell, float[?, ?] from_input
    ) => (float[1, ?, ?] new_hidden, float[1, ?, ?] new_cell, float[1, ?, ?] output) {{
        {product("from_hidden", "hidden", "hidden_weights")}
        gates = Add(from_hidden, from_input)
        input_score, output_score, forget_score, news_score = Split<axis = -1>(gates)
        input_gate = Sigmoid(input_score)
        output_gate = Sigmoid(output_score)
        forget_gate = Sigmoid(forget_score)
        news = Tanh(news_score)
        kept = Mul(forget_gate, cell)
        added = Mul(input_gate, news)
        new_cell = Add(kept, added)
        squashed = Tanh(new_cell)
        new_hidden = Mul(output_gate, squashed)
        output = Identity(new_hidden)
    }}>(first_hidden, first_cell, biased)
"""

SCORES = f"""
    {product("products", "projected", "table")}
    scores = Add(products, score_bias)
"""

# Gather copies single numbers ten times more slowly.
IN_SYMBOL_ORDER = """
    all_shape = Shape(by_class)
    all_places = Expand(places, all_shape)
    by_symbol = GatherElements<axis = 1>(by_class, all_places)
"""


class Rewriter:
    def __init__(self, graph: onnx.GraphProto) -> None:
        self.graph = graph
        for name, value in CONSTANTS.items():
            self.add(name, np.asarray(value))

    def add(self, name: str, values: NDArray[np.generic]) -> None:
        self.graph.initializer.append(numpy_helper.from_array(values, name))

    def remove_maker(self, name: str) -> onnx.NodeProto:
        node: onnx.NodeProto = next(node for node in self.graph.node if name in node.output)
        self.graph.node.remove(node)
        return node

    def take_constant(self, name: str) -> NDArray[np.int32]:
        return numpy_helper.to_array(self.remove_maker(name).attribute[0].t).astype(np.int32)

    def take(self, name: str) -> NDArray[np.float32]:
        """Removes weights that `halve_weights` has stored, and returns them."""
        stored = self.remove_maker(name).input[0]
        [weights] = [weights for weights in self.graph.initializer if weights.name == stored]
        self.graph.initializer.remove(weights)
        return numpy_helper.to_array(weights).astype(np.float32).squeeze()

    def store(self, name: str, matrix: NDArray[np.float32]) -> NDArray[np.float32]:
        """Returns each row's scale."""
        scales: NDArray[np.float32] = np.abs(matrix).max(1, keepdims=True)
        self.add(f"{name}_bytes", (np.rint(matrix / scales * LEVELS) + MIDDLE).astype(np.uint8))
        self.add(f"{name}_product_scales", scales[:, 0] / LEVELS**2)
        self.graph.node.insert(0, onnx.helper.make_node("Transpose", [f"{name}_bytes"], [f"{name}_columns"]))
        return scales

    def replace(self, node: onnx.NodeProto, code: str, inputs: dict[str, str], outputs: list[str]) -> None:
        """`inputs` gives the graph's name for each of the code's. `outputs` names the node's outputs in the code."""
        names = inputs | dict(zip(outputs, node.output, strict=True))
        place = list(self.graph.node).index(node)
        self.graph.node.remove(node)
        for new in reversed(onnx.parser.parse_graph(f"part () => () {{ {code} }}").node):
            for own in (new.input, new.output):
                own[:] = [names.get(name, name) for name in own]
            self.graph.node.insert(place, new)


def rewrite_lstm(rewriter: Rewriter) -> None:
    [lstm] = [node for node in rewriter.graph.node if node.op_type == "LSTM"]
    inputs, input_weights, hidden_weights, biases, _, hidden, cell = lstm.input
    rewriter.store("input_weights", rewriter.take(input_weights))
    rewriter.store("hidden_weights", rewriter.take(hidden_weights))
    rewriter.add("gate_bias", rewriter.take(biases).reshape(2, -1).sum(0))
    states = {"inputs": inputs, "first_hidden": hidden, "first_cell": cell}
    rewriter.replace(lstm, LSTM, states, ["all_hidden", "last_hidden", "last_cell"])


def rewrite_table(rewriter: Rewriter) -> None:
    """Stores the tied table class by class, so that the scores come in the order that `FactoredOutput` wants."""
    nodes = list(rewriter.graph.node)
    lookup, multiply = [node for node in nodes if "vectors" in node.input]
    add, gather, turn_back = [node for node in nodes[nodes.index(multiply) + 1 :] if node.op_type != "Constant"][:3]
    [last] = [node for node in nodes if "probabilities" in node.output]
    order = rewriter.take_constant(gather.input[1])
    rewriter.add("places", rewriter.take_constant(last.input[1]))
    rewriter.add("table_scales", rewriter.store("table", rewriter.take("vectors")[order]))
    rewriter.add("score_bias", rewriter.take(add.input[1])[order])
    turn = rewriter.remove_maker(multiply.input[1])
    for node in (multiply, add, gather):
        rewriter.graph.node.remove(node)
    rewriter.replace(lookup, LOOKUP, {"symbols": lookup.input[1]}, ["found"])
    rewriter.replace(turn_back, SCORES, {"projected": turn.input[0]}, ["scores"])
    rewriter.replace(last, IN_SYMBOL_ORDER, {"by_class": last.input[0]}, ["by_symbol"])


def main() -> None:
    source = Path("..", json.loads(Path("job.json").read_text())["folder"])
    model = onnx.load(source / "model.onnx")
    rewriter = Rewriter(model.graph)
    rewrite_lstm(rewriter)
    rewrite_table(rewriter)
    onnx.checker.check_model(model)
    onnx.save(model, "model.onnx")
    shutil.copy(source / "cost.json", "cost.json")


if __name__ == "__main__":
    main()
