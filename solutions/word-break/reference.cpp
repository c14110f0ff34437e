// A prefix can be split if it ends in a word, and what comes before that word can be split.
class Solution {
public:
    bool wordBreak(string s, vector<string>& wordDict) {
        vector<bool> canSplit(s.size() + 1);
        canSplit[0] = true;
        for (size_t end = 1; end <= s.size(); ++end) {
            for (const string& word : wordDict) {
                if (word.size() > end) continue;
                size_t start = end - word.size();
                if (canSplit[start] && s.compare(start, word.size(), word) == 0) canSplit[end] = true;
            }
        }
        return canSplit.back();
    }
};
