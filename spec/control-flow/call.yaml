instruction: call
summary: Calls a function. With .uni, all active threads of the warp must agree on the guard and the function.
manual: control-flow-instructions-call
effect: memory
simulated: true
operands:
  results: {symbol: results, note: The registers or parameters that receive what the function returns.}
  func: {symbol: function, note: The function to call.}
  fptr: {in: u64, note: The address of the function to call.}
  arguments: {symbol: arguments, note: "The registers, constants or parameters to pass, by value."}
  flist: {symbol: functions, note: "Every function that may be called, as a .calltargets list or a call table."}
  fproto: {symbol: prototype, note: A .callprototype that the function matches.}
forms:
  - syntax: call{.uni} func{, arguments}
    summary: Calls a function by its name.
  - syntax: call{.uni} results, func{, arguments}
    summary: Calls a function by its name, and takes its results.
  - syntax: call{.uni} fptr{, arguments}, flist
    summary: Calls a function by its address, out of a known list.
    needs: {isa: 2.1, sm: 20}
  - syntax: call{.uni} results, fptr{, arguments}, flist
    summary: Calls a function by its address, out of a known list, and takes its results.
    needs: {isa: 2.1, sm: 20}
  - syntax: call{.uni} fptr{, arguments}, fproto
    summary: Calls a function by its address, with only its prototype known.
    needs: {isa: 2.1, sm: 20}
  - syntax: call{.uni} results, fptr{, arguments}, fproto
    summary: Calls a function by its address, with only its prototype known, and takes its results.
    needs: {isa: 2.1, sm: 20}
