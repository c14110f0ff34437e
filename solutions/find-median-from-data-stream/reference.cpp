// Keep the lower half in a max-heap, and the upper half in a min-heap.
class MedianFinder {
public:
    void addNum(int num) {
        lower.push(num);
        upper.push(lower.top());
        lower.pop();
        if (upper.size() > lower.size()) {
            lower.push(upper.top());
            upper.pop();
        }
    }

    double findMedian() { return lower.size() > upper.size() ? lower.top() : (lower.top() + upper.top()) / 2.0; }

private:
    priority_queue<int> lower;
    priority_queue<int, vector<int>, greater<int>> upper;
};
