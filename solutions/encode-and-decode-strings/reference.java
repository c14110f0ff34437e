// Write each string after its length and a colon.
class Codec {
    public String encode(List<String> strs) {
        StringBuilder encoded = new StringBuilder();
        for (String text : strs) encoded.append(text.length()).append(':').append(text);
        return encoded.toString();
    }

    public List<String> decode(String s) {
        List<String> strs = new ArrayList<>();
        for (int position = 0; position < s.length();) {
            int start = s.indexOf(':', position) + 1;
            position = start + Integer.parseInt(s.substring(position, start - 1));
            strs.add(s.substring(start, position));
        }
        return strs;
    }
}
