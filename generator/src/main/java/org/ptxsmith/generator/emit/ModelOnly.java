package org.ptxsmith.generator.emit;

import freemarker.ext.beans.ClassMemberAccessPolicy;
import freemarker.ext.beans.MemberAccessPolicy;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Map;
import java.util.Optional;

/** Lets templates call the methods of the model, and none that leads to a class, a loader or a file. */
enum ModelOnly implements MemberAccessPolicy, ClassMemberAccessPolicy {
    POLICY;

    @Override
    public ClassMemberAccessPolicy forClass(Class<?> type) {
        return this;
    }

    @Override
    public boolean isToStringAlwaysExposed() {
        return true;
    }

    @Override
    public boolean isMethodExposed(Method method) {
        Class<?> owner = method.getDeclaringClass();
        return !Modifier.isStatic(method.getModifiers())
                && (owner.getName().startsWith("org.ptxsmith.")
                        || owner == Optional.class
                        || Map.Entry.class.isAssignableFrom(owner)
                        || method.getName().equals("toString")
                        || (owner == Enum.class && method.getName().equals("name")));
    }

    @Override
    public boolean isConstructorExposed(Constructor<?> constructor) {
        return false;
    }

    @Override
    public boolean isFieldExposed(Field field) {
        return false;
    }
}
