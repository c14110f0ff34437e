// Group the words in a hash map, with the letter counts as the key.
class Solution {
public:
    vector<vector<string>> groupAnagrams(vector<string>& strs) {
        unordered_map<string, vector<string>> groups;
        for (const string& word : strs) {
            // A word has at most 100 letters, so each count fits in a char.
            string counts(26, 0);
            for (char letter : word) ++counts[letter - 'a'];
            groups[counts].push_back(word);
        }
        vector<vector<string>> result;
        for (auto& entry : groups) result.push_back(std::move(entry.second));
        return result;
    }
};
