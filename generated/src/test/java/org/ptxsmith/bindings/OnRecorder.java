package org.ptxsmith.bindings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import org.assertj.core.api.AbstractThrowableAssert;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.ptxsmith.runtime.Device;
import org.ptxsmith.runtime.DeviceException;
import org.ptxsmith.runtime.Grid;
import org.ptxsmith.runtime.Kernel;
import org.ptxsmith.runtime.Type;

/** Tests of {@code Device.gpu()} on the {@link Recorder}. None may break a rule of the driver, or leak. */
@ResourceLock("recorder")
abstract class OnRecorder {
    static final Grid ONE = Grid.of(1, 1);
    static final Kernel STORE = Ptx.kernel("store", k -> k.store(k.pointerParam(), k.param(Type.S32)));

    Recorder recorder;
    Device device;

    @BeforeEach
    final void open() {
        recorder = Recorder.get();
        open(90, 13000);
    }

    final void open(int sm, int driver) {
        close();
        recorder.reset(sm, driver);
        device = Device.gpu();
    }

    @AfterEach
    final void close() {
        if (device != null) {
            recorder.hold(false);
            device.close();
            assertThat(recorder.violations())
                    .as(recorder.lines("VIOLATION").toString())
                    .isZero();
            assertThat(recorder.leaks()).as("leaks").isZero();
        }
    }

    static AbstractThrowableAssert<?, DeviceException> assertFails(
            DeviceException.Reason reason, ThrowingCallable call) {
        DeviceException failure = catchThrowableOfType(DeviceException.class, call);
        assertThat(failure).isNotNull().extracting(DeviceException::reason).isEqualTo(reason);
        return assertThat(failure);
    }
}
