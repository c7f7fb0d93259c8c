package org.ptxsmith.runtime;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The modules of the kernels that were launched without being loaded. It is bounded, so that a program that builds
 * kernels for ever does not fill the device.
 */
final class ModuleCache {
    static final int SIZE = 128;

    private static final class Entry {
        final DeviceModule module;
        final boolean hasState;
        final AtomicInteger users = new AtomicInteger();

        Entry(DeviceModule module, boolean hasState) {
            this.module = module;
            this.hasState = hasState;
        }
    }

    private final Function<Kernel, DeviceModule> loader;
    private final ReentrantLock lock = new ReentrantLock();

    /** The one that was used longest ago comes first. */
    private final Map<Kernel, Entry> entries = new LinkedHashMap<>(16, 0.75f, true);

    ModuleCache(Function<Kernel, DeviceModule> loader) {
        this.loader = loader;
    }

    void use(Kernel kernel, Consumer<DeviceModule> user) {
        Entry entry = take(kernel);
        try {
            user.accept(entry.module);
        } finally {
            entry.users.decrementAndGet();
        }
    }

    private Entry take(Kernel kernel) {
        lock.lock();
        try {
            Entry entry = entries.get(kernel);
            if (entry == null) {
                makeRoom();
                entry = new Entry(loader.apply(kernel), hasState(kernel));
                entries.put(kernel, entry);
            }
            entry.users.incrementAndGet();
            return entry;
        } finally {
            lock.unlock();
        }
    }

    private void makeRoom() {
        var oldest = entries.values().iterator();
        while (entries.size() >= SIZE && oldest.hasNext()) {
            Entry entry = oldest.next();
            if (entry.users.get() == 0 && !entry.hasState) {
                oldest.remove();
                entry.module.close();
            }
        }
    }

    /** Global variables keep their values from launch to launch, and would lose them with the module. */
    private static boolean hasState(Kernel kernel) {
        return kernel.variables().stream().anyMatch(variable -> variable.space().equals(Space.GLOBAL));
    }
}
