// What an instruction's page says about the chosen variant.

/**
 * @param {Instruction} instruction
 * @param {Shape} shape
 * @param {Calls} calls of the shape's form
 * @param {Machine} machine
 */
function showVariant(instruction, shape, calls, machine) {
  const { form } = shape;
  const { cpp, java } = callsOf(calls, shape);
  const noCpp = form.rules.find((rule) => rule.noCpp && holds(rule.when, shape))?.noCpp;
  showCode(byId("ptx"), `${`${mnemonicOf(shape)} ${operandText(shape)}`.trim()};`, "ptx", ";");
  showCode(byId("cpp"), cpp ?? `// No call: ${noCpp}.`, "cpp", ` ptx::${instruction.cpp}`);
  showCode(byId("java"), java, "java", ` k.${instruction.java}`);
  byId("set-up").hidden = !cpp;
  byId("operands").replaceChildren(
    ...piecesOf(shape).flatMap(({ operand }) =>
      operand
        ? [
            element("dt", {}, operand.name),
            element("dd", { title: operand.note ?? "" }, describeOperand(operand, shape)),
          ]
        : [],
    ),
  );

  const availability = availabilityOf(shape);
  const verdict = machine.verdict(availability);
  const isSimulated = form.simulated !== undefined && holds(form.simulated, shape);
  byId("verdict").replaceChildren(
    machine.isChosen ? element("b", { class: verdict.runs ? "runs" : "fails" }, verdict.text) : "",
    element(
      "span",
      {},
      describeNeeds(availability),
      form.directive ? ` The kernel must declare ${form.directive}.` : "",
    ),
    element("i", {}, isSimulated ? "Runs in the simulator" : "Not in the simulator"),
  );

  for (const [i, section] of every("details.form").entries()) {
    const isChosen = instruction.forms[i] === form;
    if (instruction.forms.length > 3 && isChosen !== section.classList.contains("present")) {
      section.toggleAttribute("open", isChosen);
    }
    section.classList.toggle("present", isChosen);
  }
}

/**
 * The operand lists of a variant's shapes. Those that read alike also say how their operands differ.
 * @param {Instruction} instruction
 * @param {Shape[]} shapes
 */
function shapeLabels(instruction, shapes) {
  const lists = shapes.map((shape) => {
    const list = operandText(shape, (name, count) => (count > 1 ? `${name}0…${name}${count - 1}` : name));
    return instruction.register ? `${shape.form.opcode} ${list}` : list || "no operands";
  });
  const details = shapes.map((shape) =>
    piecesOf(shape).flatMap(({ operand }) => (operand ? `${operand.name}: ${describeOperand(operand, shape)}` : [])),
  );
  return lists.map((list, i) => {
    const twins = details.filter((_, other) => lists[other] === list);
    const own = details[i].filter((detail) => !twins.every((twin) => twin.includes(detail)));
    return own.length > 0 ? `${list} (${own.join("; ")})` : list;
  });
}

/**
 * The C++ comes with its set-up lines, so that it compiles as it is.
 * @param {string} id of a pane, or "link"
 */
function textToCopy(id) {
  const setUp = id === "cpp" && !byId("set-up").hidden ? `${byId("set-up").textContent}\n\n` : "";
  return id === "link" ? location.href : setUp + byId(id).textContent;
}
