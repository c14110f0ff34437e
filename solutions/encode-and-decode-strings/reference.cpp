// Write each string after its length and a colon.
class Codec {
public:
    string encode(vector<string>& strs) {
        string encoded;
        for (const string& text : strs) encoded += to_string(text.size()) + ':' + text;
        return encoded;
    }

    vector<string> decode(string s) {
        vector<string> strs;
        for (size_t position = 0; position < s.size();) {
            size_t colon = s.find(':', position);
            size_t length = stoul(s.substr(position, colon - position));
            strs.push_back(s.substr(colon + 1, length));
            position = colon + 1 + length;
        }
        return strs;
    }
};
