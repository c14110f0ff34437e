// Adjacent words order one pair of letters. Sort the letters topologically by those pairs.
class Solution {
public:
    string alienOrder(vector<string>& words) {
        map<char, vector<char>> later;
        map<char, int> waitsFor;
        for (const string& word : words) {
            for (char letter : word) waitsFor[letter] = 0;
        }
        for (size_t i = 1; i < words.size(); ++i) {
            const string &word = words[i - 1], &nextWord = words[i];
            auto [one, other] = mismatch(word.begin(), word.end(), nextWord.begin(), nextWord.end());
            if (one == word.end()) continue;
            if (other == nextWord.end()) return "";
            later[*one].push_back(*other);
            ++waitsFor[*other];
        }
        string order;
        for (auto [letter, count] : waitsFor) {
            if (count == 0) order += letter;
        }
        for (size_t i = 0; i < order.size(); ++i) {
            for (char other : later[order[i]]) {
                if (--waitsFor[other] == 0) order += other;
            }
        }
        return order.size() == waitsFor.size() ? order : "";
    }
};
