// expect wrong-answer: looks letters up with `[]`, which inserts them, so the map's size no longer counts those of `t`.

class Solution {
public:
    string minWindow(string s, string t) {
        unordered_map<char, int> needed, held;
        for (char letter : t) ++needed[letter];
        size_t complete = 0, start = 0, bestStart = 0, bestLength = 0;
        for (size_t end = 0; end < s.size(); ++end) {
            if (++held[s[end]] == needed[s[end]]) ++complete;
            while (complete == needed.size()) {
                if (bestLength == 0 || end - start + 1 < bestLength) {
                    bestStart = start;
                    bestLength = end - start + 1;
                }
                if (--held[s[start]] < needed[s[start]]) --complete;
                ++start;
            }
        }
        return s.substr(bestStart, bestLength);
    }
};
