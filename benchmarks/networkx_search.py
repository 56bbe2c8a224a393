"""The yardstick for races: build one 11 by 11 board's state graph in networkx and search it, N times."""

import sys

import networkx

SIZE = 11
STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))
BLOCKED = {(5, 1), (5, 2), (7, 3), (8, 3), (9, 3), (2, 5), (3, 7), (3, 8), (7, 8)}
FREE = {(x, y) for x in range(SIZE) for y in range(SIZE)} - BLOCKED


def shortest_program() -> int:
    graph = networkx.DiGraph()
    for x, y in FREE:
        for heading, (right, down) in enumerate(STEPS):
            graph.add_edge((x, y, heading), (x, y, (heading + 1) % 4))
            graph.add_edge((x, y, heading), (x, y, (heading - 1) % 4))
            if (x + right, y + down) in FREE:
                graph.add_edge((x, y, heading), (x + right, y + down, heading))
    lengths = networkx.single_source_shortest_path_length(graph, (0, 0, 1))
    return min(lengths[SIZE // 2, SIZE // 2, heading] for heading in range(4))


for _ in range(int(sys.argv[1])):
    assert shortest_program() == 12
