<#-- A kernel for each line. It loads each register before the line and stores it after, so that none is optimised away. -->
<#import "symbols.ftl" as symbols>
<@symbols.functions/>
<@symbols.opaque/>
<#list kernels as kernel>
.visible .entry kernel${kernel?index} (.param .b64 pointer<#if kernel.line?contains("in_param")>, .param .b64 in_param</#if>) ${directive} {
.reg .b32 word;
.reg .b64 memory;
ld.param.b64 memory, [pointer];
<#if kernel.line?contains("variable")><@symbols.variable/></#if>
<@symbols.variables kernel.line/>
<#list kernel.registers as name, type>
.reg .${type} ${name};
<#if type == "pred">
ld.global.b32 word, [memory+${16 * name?counter}];
setp.ne.b32 ${name}, word, 0;
<#else>
ld.global.${type} ${name}, [memory+${16 * name?counter}];
</#if>
</#list>
<#if kernel.line?matches(".*(labels|targets|prototype).*")><@symbols.lists/></#if>
${kernel.line}
<#list kernel.registers as name, type>
<#if type == "pred">
@${name} st.global.b32 [memory+${16 * name?counter}], 1;
<#else>
st.global.${type} [memory+${16 * name?counter}], ${name};
</#if>
</#list>
label: ret;
}
</#list>
