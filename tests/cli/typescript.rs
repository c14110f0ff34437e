//! TypeScript solutions in the shapes that people keep them, and what is said when one cannot run.

use crate::languages::{CLASS, LIST, SUM, typescript};

#[test]
fn the_function_is_found_wherever_it_is_kept() {
    let Some(ts) = typescript() else { return };
    ts.accepts(
        SUM,
        &[
            "\u{feff}function addUp(v: number[]): number {\r\n return v[0]! + (v[1] as number) } // é",
            "export const addUp = <T extends number[]>([a, b]: T, unused?: string): number => a + b",
            "type Sum = (v: number[]) => number\nconst add_up: Sum = (v) => v[0] + v[1]\nexport default add_up",
            "class Solution<T> { private total: number = 0\n public addUp([a, b]: number[]): number { return this.total + a + b } }",
            "function addUp(v: number[]): number;\nfunction addUp(v: any): any { return v[0] + v[1] }\nexport {}",
            "function addUp(v: string): boolean { return (v[0] + v[1]) as any }",
        ],
    );
}

#[test]
fn what_is_more_than_a_type_runs_too() {
    let Some(ts) = typescript() else { return };
    ts.accepts(SUM, &["enum At { First, Second }\nfunction addUp(v: number[]) { return v[At.First] + v[At.Second] }"]);
    let log = "class Log {\n private kept: number[]\n constructor(private readonly first: number) { this.kept = [first] }\n\
        addOne(n: number): void { this.kept.push(n + this.first - 1) }\n all(): number[] { return this.kept } }";
    ts.accepts(CLASS, &[log]);
}

#[test]
fn an_import_that_only_types_use_is_no_obstacle() {
    let Some(ts) = typescript() else { return };
    let source = "import { ListNode, Maybe } from '../nodes'\nimport type { A } from 'b'\nimport C from 'c'\n\
        function rest(head: ListNode): Maybe<ListNode> { return new ListNode(2, head.next.next) }";
    ts.accepts(LIST, &[source]);
    let needed = "type A = 1\n\nimport { sum } from './sums'\nconst addUp = (v: A) => sum(v)";
    assert_eq!(ts.refuses(SUM, needed).says("`./sums` is another file").result()["line"], 3);
}

#[test]
fn lines_are_those_that_the_author_wrote() {
    let Some(ts) = typescript() else { return };
    for start in ["interface A {\n a: 1\n}\n", "enum A {\n a, b, c\n}\n"] {
        let source = format!("{start}// one\n\nfunction addUp(\n v: any\n): number {{\n return 1 +\n  v.a.b\n}}");
        assert_eq!(ts.run(SUM, &source).gives("runtime-error").failure()["trace"][0]["line"], 10);
    }
    ts.refuses(SUM, "function other(): void {}").says("function addUp(nums: number[]): number");
}

#[test]
fn of_several_approaches_the_last_is_judged() {
    let Some(ts) = typescript() else { return };
    let source =
        "const addUp = (v: number[]): number => 0\nconst addUp: Function = (v: number[]): number => v[0] + v[1]";
    ts.run(SUM, source).exits(0).says("`addUp` on line 2");
}
