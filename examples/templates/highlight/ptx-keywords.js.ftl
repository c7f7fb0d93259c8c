<#-- Adds highlight/ptx-keywords.js to the output. docs/templates.md describes the model `ptx`. -->
<#macro words name items>
  ${name}: [
<#list items?chunk(6) as row>
    <#list row as item>"${item?js_string}",<#sep> </#list>
</#list>
  ],
</#macro>
<#function dotted items><#return items?map(word -> "." + word)></#function>
// ${banner}
//
// The keyword lists of a syntax highlighter for PTX ISA ${ptx.versions?last}.
export const ptxKeywords = {
<@words "instructions" ptx.opcodes/>
<@words "types" dotted(ptx.types)/>
<@words "stateSpaces" dotted(ptx.spaces)/>
<@words "modifiers" dotted(ptx.modifiers)/>
<@words "specialRegisters" ptx.registers?map(register -> register.name)/>
<@words "targets" ptx.targets/>
};
