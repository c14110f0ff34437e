// Keep a stack of the closing brackets that are still expected.
class Solution {
public:
    bool isValid(string s) {
        const string openers = "([{", closers = ")]}";
        stack<char> expected;
        for (char bracket : s) {
            size_t kind = openers.find(bracket);
            if (kind != string::npos) {
                expected.push(closers[kind]);
            } else if (!expected.empty() && expected.top() == bracket) {
                expected.pop();
            } else {
                return false;
            }
        }
        return expected.empty();
    }
};
