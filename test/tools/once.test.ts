import { expect, test } from "vitest";
import { forgetAfterUse } from "../../tools/build/once";

const forgotten = (code) =>
  [...String(forgetAfterUse(code)).matchAll(/delete (\w+);/g)].map((match) => match[1]);

test.each([
  ["a chain of single calls", "function a(){b()} function b(){x()} a()", ["a", "b"]],
  ["the callback of a timeout", "function a(){x()} clock.after(() => a())", ["a"]],
  ["the callback of an interval", "function a(){x()} clock.every(() => a())", []],
  ["two calls", "function a(){b()} function b(){x()} a(); a()", []],
  ["a call in a loop", "function a(){x()} for(;;) a()", []],
  ["a function passed on", "function a(){x()} x(a)", []],
  ["a circle", "function a(){b()} function b(){a()}", []],
])("start-up code is told from the rest: %s", (_, code, names) => {
  expect(forgotten(code)).toEqual(names);
});

test("a directive stays first", () => {
  expect(String(forgetAfterUse('function a(){"ram";x()} a()'))).toContain('{"ram";delete a;x()}');
});

test.each([
  ["function a(){x()} function create(){a()} exports.create = create", ["a", "create"]],
  ["function a(){x()} const create = () => a(); exports.create = create", ["a"]],
  ["function a(){x()} const create = () => () => a(); exports.create = create", []],
  ["function a(){x()} const b = () => a(); b(); b()", []],
  ["function a(){x()} exports.other = a", []],
])("a module empties the names of what only `create` calls: %s", (code, names) => {
  const emptied = [...String(forgetAfterUse(code, true)).matchAll(/(\w+)=0;/g)];
  expect(emptied.map((match) => match[1])).toEqual(names);
});
