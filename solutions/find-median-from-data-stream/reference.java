// Keep the lower half in a max-heap, and the upper half in a min-heap.
class MedianFinder {
    private final Queue<Integer> lower = new PriorityQueue<>(Comparator.reverseOrder());
    private final Queue<Integer> upper = new PriorityQueue<>();

    public void addNum(int num) {
        lower.add(num);
        upper.add(lower.remove());
        if (upper.size() > lower.size()) lower.add(upper.remove());
    }

    public double findMedian() {
        return lower.size() > upper.size() ? lower.peek() : (lower.peek() + upper.peek()) / 2.0;
    }
}
