{library: A, summary: s, header: h, property: p, files: {}, status: R, enums: {R: {OK: 0}}, functions: {f: {takes: [size_y bytes]}}}
---
{library: B, summary: s, header: h, property: p, files: {}, status: R, enums: {R: {OK: 0}}, functions: {f: {takes: [int a, int a]}}}
---
{library: C, summary: s, header: h, property: p, files: {}, status: R, enums: {R: {OK: 0, FINE: 0}}}
---
{library: D, summary: s, header: h, property: p, files: {}, status: R, enums: {R: {OK: 0}}, structs: {S: {size: 8, alignment: 8, fields: {4: size_t n}}}}
---
{library: E, summary: s, header: h, property: p, files: {}, status: Q, enums: {R: {OK: 0}}}
