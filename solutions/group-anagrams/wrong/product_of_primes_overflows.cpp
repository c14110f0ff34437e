// expect wrong-answer: keys a word by a product of primes, which overflows, so long words can share a key.

class Solution {
public:
    vector<vector<string>> groupAnagrams(vector<string>& strs) {
        const unsigned primes[] = {2,  3,  5,  7,  11, 13, 17, 19, 23, 29, 31, 37, 41,
                                   43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89, 97, 101};
        unordered_map<unsigned, vector<string>> byProduct;
        for (const string& word : strs) {
            unsigned product = 1;
            for (char letter : word) product *= primes[letter - 'a'];
            byProduct[product].push_back(word);
        }
        vector<vector<string>> groups;
        for (auto& [product, group] : byProduct) groups.push_back(move(group));
        return groups;
    }
};
