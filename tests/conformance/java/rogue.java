class Solution {
    private static int calls;

    private int descend(int depth, int step) {
        return depth == 0 ? 0 : descend(depth - step, step) + 1;
    }

    public int act(String how, int[] nums) {
        List<byte[]> kept = new ArrayList<>(List.of(new byte[0]));
        switch (how) {
            case "exit" -> System.exit(0);
            case "throw" -> throw new IllegalStateException("out of patience");
            case "bytes" -> {
                System.out.write(0xff);
                System.out.print("\0\033[2J to stdout");
                System.err.print("to stderr");
            }
            case "chatter" -> IntStream.range(0, 50_000).forEach(step -> System.out.println("step " + step));
            case "flood" -> { while (true) System.out.println("x".repeat(1000)); }
            case "change" -> Arrays.sort(nums);
            case "count" -> { return ++calls; }
            case "deep" -> { return descend(200_000, 1) - 199_999; }
            case "endless" -> { return descend(1, 0); }
            case "spin" -> {
                System.out.println(ProcessHandle.current().pid());
                for (int spins = 0; ; spins++) {}
            }
            case "hoard" -> { while (true) kept.add(new byte[1 << 20]); }
            case "litter" -> IntStream.range(0, 700).forEach(round -> kept.set(0, new byte[1 << 20]));
        }
        return 1;
    }
}
