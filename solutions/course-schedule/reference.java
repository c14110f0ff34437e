// Kahn's topological sort: keep taking a course that waits for nothing.
class Solution {
    public boolean canFinish(int numCourses, int[][] prerequisites) {
        int[] waitsFor = new int[numCourses];
        List<List<Integer>> unlocks = new ArrayList<>();
        for (int course = 0; course < numCourses; course++) unlocks.add(new ArrayList<>());
        for (int[] pair : prerequisites) {
            waitsFor[pair[0]]++;
            unlocks.get(pair[1]).add(pair[0]);
        }
        List<Integer> order = new ArrayList<>();
        for (int course = 0; course < numCourses; course++) {
            if (waitsFor[course] == 0) order.add(course);
        }
        for (int i = 0; i < order.size(); i++) {
            for (int course : unlocks.get(order.get(i))) {
                if (--waitsFor[course] == 0) order.add(course);
            }
        }
        return order.size() == numCourses;
    }
}
