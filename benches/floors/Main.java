import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

/** Prints the answer to each board on standard input: its side, then its cells. */
final class Main {
    public static void main(String[] arguments) throws IOException {
        StreamTokenizer numbers = new StreamTokenizer(new InputStreamReader(System.in));
        StringBuilder answers = new StringBuilder();
        while (numbers.nextToken() != StreamTokenizer.TT_EOF) {
            int[][] board = new int[(int) numbers.nval][(int) numbers.nval];
            for (int[] row : board) {
                for (int column = 0; column < row.length; column++) {
                    numbers.nextToken();
                    row[column] = (int) numbers.nval;
                }
            }
            answers.append(new Solution().snakesAndLadders(board)).append('\n');
        }
        System.out.print(answers);
    }
}
