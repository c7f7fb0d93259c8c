/* ${banner} */
:root { color-scheme: light dark; --line: #8884; --shade: #8881; }
body { margin: 0; font: 16px/1.5 system-ui, sans-serif; }
main { max-width: 60rem; margin: 0 auto; padding: 1rem; }
code, pre, h1, .index th { font-family: ui-monospace, monospace; overflow-wrap: anywhere; }
h2 code { font-size: 1rem; }
h3 { font-size: 1rem; margin-bottom: 0.25rem; }
section { border-top: 2px solid var(--line); margin-top: 2rem; }
table { border-collapse: collapse; width: 100%; }
th, td { border-top: 1px solid var(--line); padding: 0.3rem 0.6rem 0.3rem 0; text-align: left; vertical-align: top; }
th { font-weight: normal; width: 28%; }
ul, p { margin: 0.25rem 0; }
pre { background: var(--shade); font-size: 0.85rem; overflow-x: auto; padding: 0.75rem; }
.type { opacity: 0.7; }
