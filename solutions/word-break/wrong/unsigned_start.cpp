// expect runtime-error: tests that `end - word.size()` is not negative, which an unsigned number never is.

class Solution {
public:
    bool wordBreak(string s, vector<string>& wordDict) {
        vector<bool> canEnd(s.size() + 1);
        canEnd[0] = true;
        for (int end = 1; end <= ssize(s); ++end) {
            for (const string& word : wordDict) {
                auto start = end - word.size();
                if (start >= 0 && s.compare(start, word.size(), word) == 0 && canEnd[start]) canEnd[end] = true;
            }
        }
        return canEnd.back();
    }
};
