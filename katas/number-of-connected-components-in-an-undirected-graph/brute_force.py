# Give each node a label, and relabel a whole component for each edge. O(n × edges) time.


class Solution:
    def countComponents(self, n: int, edges: list[list[int]]) -> int:
        labels = list(range(n))
        for one, other in edges:
            labels = [labels[one] if label == labels[other] else label for label in labels]
        return len(set(labels))
