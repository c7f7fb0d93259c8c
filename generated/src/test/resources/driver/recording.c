// A CUDA driver without a GPU, which writes down what it is asked. cuda.h gives its functions their symbols and checks
// their signatures. It holds its caller to the real one's rules: the right context on the calling thread, live handles,
// copies within bounds, and nothing freed under queued work. Queued copies run only when something waits for them.
#include <cuda.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum kind { FREED, BUFFER, PINNED, MODULE, FUNCTION, STREAM, EVENT };

struct object {
  enum kind kind;
  CUcontext context;
  char* data;
  size_t bytes;
  struct object* module;
  int dynamic_shared, large_clusters, happened;
};

struct CUctx_st {
  int sm, retained;
  CUresult fault, pending_fault;
};

struct copy {
  void* to;
  const void* from;
  size_t bytes;
};

enum { DEVICES = 2, LIMIT = 1 << 16, MEMORY = 1 << 30, STATIC_SHARED = 1024, OPT_IN_SHARED = 227 << 10 };

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static _Thread_local CUcontext current;
static struct CUctx_st contexts[DEVICES];
static struct object objects[LIMIT];
static struct copy copies[LIMIT];
static int object_count, copy_count, unfinished_launches, version, violations;
static atomic_int holding, held;
static char log_text[1 << 22];
static size_t log_length;

static void say(const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  if (log_length < sizeof log_text / 2) log_length += vsnprintf(log_text + log_length, sizeof log_text / 2, format, arguments);
  va_end(arguments);
}

static CUresult violation(const char* function, const char* what) {
  violations++;
  say("VIOLATION in %s: %s\n", function, what);
  return CUDA_ERROR_INVALID_VALUE;
}

static void unlock(int* unused) { (void)unused, pthread_mutex_unlock(&mutex); }

#define LOCK __attribute__((cleanup(unlock))) int lock = pthread_mutex_lock(&mutex)
#define REQUIRE(condition) if (!(condition)) return violation(__func__, #condition)
#define ENTER LOCK; REQUIRE(current && current->retained); if (current->fault) return current->fault
#define OBJECT(handle) ((struct object*)(handle))
#define IS(handle, wanted) (OBJECT(handle)->kind == (wanted) && OBJECT(handle)->context == current)
#define IS_STREAM(handle) (!(handle) || IS(handle, STREAM))

static struct object* create(enum kind kind, size_t bytes) {
  if (object_count == LIMIT) abort();
  struct object* object = &objects[object_count++];
  *object = (struct object){.kind = kind, .context = current, .bytes = bytes};
  object->data = memset(aligned_alloc(256, (bytes + 256) & ~255), 0xAB, bytes);
  return object;
}

static struct object* holder(enum kind kind, const void* start, size_t bytes) {
  for (struct object* object = objects; object < objects + object_count; object++) {
    const char* first = start;
    if (IS(object, kind) && first >= object->data && first + bytes <= object->data + object->bytes) return object;
  }
  return NULL;
}

static CUresult finish(void) {
  for (int i = 0; i < copy_count; i++) memcpy(copies[i].to, copies[i].from, copies[i].bytes);
  for (int i = 0; i < object_count; i++) objects[i].happened = 1;
  copy_count = unfinished_launches = 0;
  return current->fault = current->pending_fault;
}

// Keeps a call inside the driver, before it looks at its arguments, for as long as a test wants.
static void linger(void) {
  if (!holding) return;
  held++;
  while (holding) usleep(100);
  held--;
}

// What the tests call.

void recorder_reset(int sm, int driver_version) {
  LOCK;
  for (int i = 0; i < object_count; i++) free(objects[i].data);
  object_count = copy_count = unfinished_launches = violations = log_length = log_text[0] = 0;
  for (int i = 0; i < DEVICES; i++) contexts[i] = (struct CUctx_st){.sm = sm};
  version = driver_version;
}

const char* recorder_log(void) { return log_text; }
int recorder_violations(void) { return violations; }
void recorder_hold(int on) { holding = on; }
int recorder_held(void) { return held; }
void recorder_make_current(int device) { current = device < 0 ? NULL : &contexts[device]; }
int recorder_current(void) { return current ? current - contexts : -1; }

int recorder_leaks(void) {
  int leaks = 0;
  for (int i = 0; i < DEVICES; i++) leaks += contexts[i].retained;
  for (int i = 0; i < object_count; i++) {
    leaks += objects[i].kind != FREED && !objects[i].module && !objects[i].context->fault;
  }
  return leaks;
}

// Devices and contexts.

CUresult cuInit(unsigned flags) { return flags ? CUDA_ERROR_INVALID_VALUE : CUDA_SUCCESS; }
CUresult cuDriverGetVersion(int* result) { return *result = version, CUDA_SUCCESS; }
CUresult cuGetErrorString(CUresult error, const char** text) { return (void)error, *text = "recorded", CUDA_SUCCESS; }
CUresult cuDeviceGetCount(int* count) { return *count = DEVICES, CUDA_SUCCESS; }
CUresult cuDeviceGet(CUdevice* device, int ordinal) { return *device = ordinal, CUDA_SUCCESS; }
CUresult cuDeviceGetName(char* name, int length, CUdevice device) { return snprintf(name, length, "Recorder %d", device), CUDA_SUCCESS; }
CUresult cuCtxGetCurrent(CUcontext* context) { return *context = current, CUDA_SUCCESS; }
CUresult cuCtxSetCurrent(CUcontext context) { return current = context, CUDA_SUCCESS; }

CUresult cuDeviceGetAttribute(int* value, CUdevice_attribute attribute, CUdevice device) {
  switch (attribute) {
    case CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR: return *value = contexts[device].sm / 10, CUDA_SUCCESS;
    case CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR: return *value = contexts[device].sm % 10, CUDA_SUCCESS;
    case CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN: return *value = OPT_IN_SHARED, CUDA_SUCCESS;
    default: return CUDA_ERROR_INVALID_VALUE;
  }
}

CUresult cuDevicePrimaryCtxRetain(CUcontext* context, CUdevice device) {
  LOCK;
  (*context = &contexts[device])->retained++;
  return CUDA_SUCCESS;
}

CUresult cuDevicePrimaryCtxRelease(CUdevice device) {
  LOCK;
  REQUIRE(contexts[device].retained-- > 0);
  return CUDA_SUCCESS;
}

CUresult cuCtxSynchronize(void) {
  ENTER;
  return finish();
}

// Memory.

static CUresult allocate(enum kind kind, void** address, size_t bytes) {
  ENTER;
  REQUIRE(bytes > 0);
  if (bytes > MEMORY) return CUDA_ERROR_OUT_OF_MEMORY;
  *address = create(kind, bytes)->data;
  return CUDA_SUCCESS;
}

static CUresult release(enum kind kind, const void* address) {
  ENTER;
  struct object* object = holder(kind, address, 1);
  REQUIRE(object && object->data == address);
  for (int i = 0; i < copy_count; i++) REQUIRE(holder(kind, copies[i].to, 1) != object && holder(kind, copies[i].from, 1) != object);
  object->kind = FREED;
  return CUDA_SUCCESS;
}

static CUresult queue(const char* name, enum kind to_kind, void* to, enum kind from_kind, const void* from, size_t bytes, CUstream stream) {
  ENTER;
  REQUIRE(IS_STREAM(stream) && holder(to_kind, to, bytes) && holder(from_kind, from, bytes) && copy_count < LIMIT);
  say("queue %s %zu on %s\n", name, bytes, stream ? "a stream" : "the default stream");
  copies[copy_count++] = (struct copy){to, from, bytes};
  return CUDA_SUCCESS;
}

static CUresult copy(CUdeviceptr device, void* to, const void* from, size_t bytes) {
  linger();
  ENTER;
  REQUIRE(holder(BUFFER, (void*)device, bytes));
  if (!finish()) memcpy(to, from, bytes);
  return current->fault;
}

CUresult cuMemAlloc(CUdeviceptr* address, size_t bytes) { return allocate(BUFFER, (void**)address, bytes); }
CUresult cuMemAllocHost(void** address, size_t bytes) { return allocate(PINNED, address, bytes); }
CUresult cuMemFree(CUdeviceptr address) { return release(BUFFER, (void*)address); }
CUresult cuMemFreeHost(void* address) { return release(PINNED, address); }
CUresult cuMemcpyHtoD(CUdeviceptr to, const void* from, size_t bytes) { return copy(to, (void*)to, from, bytes); }
CUresult cuMemcpyDtoH(void* to, CUdeviceptr from, size_t bytes) { return copy(from, to, (void*)from, bytes); }
CUresult cuMemcpyHtoDAsync(CUdeviceptr to, const void* from, size_t bytes, CUstream stream) { return queue("HtoD", BUFFER, (void*)to, PINNED, from, bytes, stream); }
CUresult cuMemcpyDtoHAsync(void* to, CUdeviceptr from, size_t bytes, CUstream stream) { return queue("DtoH", PINNED, to, BUFFER, (void*)from, bytes, stream); }
CUresult cuMemcpyDtoDAsync(CUdeviceptr to, CUdeviceptr from, size_t bytes, CUstream stream) { return queue("DtoD", BUFFER, (void*)to, BUFFER, (void*)from, bytes, stream); }

CUresult cuMemsetD8(CUdeviceptr to, unsigned char value, size_t bytes) {
  ENTER;
  REQUIRE(holder(BUFFER, (void*)to, bytes));
  memset((void*)to, value, bytes);
  return CUDA_SUCCESS;
}

// Streams and events.

static CUresult make(enum kind kind, void* handle, unsigned flags) {
  ENTER;
  REQUIRE(flags == 0);
  *(struct object**)handle = create(kind, 1);
  return CUDA_SUCCESS;
}

static CUresult destroy(enum kind kind, void* handle) {
  ENTER;
  REQUIRE(IS(handle, kind) && !(kind == MODULE && unfinished_launches));
  OBJECT(handle)->kind = FREED;
  return CUDA_SUCCESS;
}

static CUresult wait_for(enum kind kind, void* handle) {
  ENTER;
  REQUIRE(IS(handle, kind));
  return finish();
}

CUresult cuStreamCreate(CUstream* stream, unsigned flags) { return make(STREAM, stream, flags); }
CUresult cuEventCreate(CUevent* event, unsigned flags) { return make(EVENT, event, flags); }
CUresult cuStreamDestroy(CUstream stream) { return destroy(STREAM, stream); }
CUresult cuEventDestroy(CUevent event) { return destroy(EVENT, event); }
CUresult cuStreamSynchronize(CUstream stream) { return wait_for(STREAM, stream); }
CUresult cuEventSynchronize(CUevent event) { return wait_for(EVENT, event); }

CUresult cuEventRecord(CUevent event, CUstream stream) {
  ENTER;
  REQUIRE(IS(event, EVENT) && IS_STREAM(stream));
  return CUDA_SUCCESS;
}

CUresult cuEventQuery(CUevent event) {
  ENTER;
  REQUIRE(IS(event, EVENT));
  return OBJECT(event)->happened ? CUDA_SUCCESS : CUDA_ERROR_NOT_READY;
}

CUresult cuStreamWaitEvent(CUstream stream, CUevent event, unsigned flags) {
  ENTER;
  REQUIRE(IS_STREAM(stream) && IS(event, EVENT) && flags == 0);
  say("a stream waits\n");
  return CUDA_SUCCESS;
}

// Half a millisecond passes with each object that is made.
CUresult cuEventElapsedTime(float* milliseconds, CUevent start, CUevent end) {
  ENTER;
  REQUIRE(IS(start, EVENT) && IS(end, EVENT) && OBJECT(start)->happened && OBJECT(end)->happened);
  *milliseconds = 0.5f * (OBJECT(end) - OBJECT(start));
  return CUDA_SUCCESS;
}

// Modules. PTX with the word "bogus" does not compile, and a kernel named "faulty" faults.

CUresult cuModuleLoadDataEx(CUmodule* module, const void* image, unsigned count, CUjit_option* options, void** values) {
  ENTER;
  if (!memcmp(image, "\177ELF", 4)) return say("load a cubin\n"), CUDA_ERROR_NO_BINARY_FOR_GPU;
  say("load %s\n", (const char*)image);
  if (strstr(image, ".version 99")) return CUDA_ERROR_UNSUPPORTED_PTX_VERSION;
  const char* bogus = strstr(image, "bogus");
  if (bogus) {
    void* by_option[CU_JIT_NUM_OPTIONS] = {0};
    for (unsigned i = 0; i < count; i++) by_option[options[i]] = values[i];
    int line = 1;
    for (const char* letter = image; letter < bogus; letter++) line += *letter == '\n';
    snprintf(by_option[CU_JIT_ERROR_LOG_BUFFER], (size_t)by_option[CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES],
             "ptxas application ptx input, line %d; error   : Not a name of any known instruction", line);
    return CUDA_ERROR_INVALID_PTX;
  }
  struct object* object = create(MODULE, strlen(image) + 1);
  strcpy(object->data, image);
  *module = (CUmodule)object;
  return CUDA_SUCCESS;
}

CUresult cuModuleUnload(CUmodule module) { return destroy(MODULE, module); }

// A function's data is its heading, from its name to the end of its parameters.
CUresult cuModuleGetFunction(CUfunction* function, CUmodule module, const char* name) {
  ENTER;
  REQUIRE(IS(module, MODULE));
  char wanted[300];
  snprintf(wanted, sizeof wanted, ".entry %s(", name);
  const char* heading = strstr(OBJECT(module)->data, wanted);
  if (!heading) return CUDA_ERROR_NOT_FOUND;
  heading += strlen(".entry ");
  struct object* object = create(FUNCTION, strcspn(heading, ")") + 1);
  snprintf(object->data, object->bytes, "%s", heading);
  object->module = OBJECT(module);
  object->dynamic_shared = (48 << 10) - STATIC_SHARED;
  *function = (CUfunction)object;
  return CUDA_SUCCESS;
}

CUresult cuModuleGetGlobal(CUdeviceptr* address, size_t* bytes, CUmodule module, const char* name) {
  ENTER;
  REQUIRE(IS(module, MODULE));
  const char* declaration = strstr(OBJECT(module)->data, name);
  if (!declaration) return CUDA_ERROR_NOT_FOUND;
  struct object* variable = create(BUFFER, *bytes = atoi(strchr(declaration, '[') + 1));
  variable->module = OBJECT(module);
  *address = (CUdeviceptr)variable->data;
  return CUDA_SUCCESS;
}

CUresult cuFuncGetAttribute(int* value, CUfunction_attribute attribute, CUfunction function) {
  ENTER;
  REQUIRE(IS(function, FUNCTION));
  REQUIRE(attribute == CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK || attribute == CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES);
  *value = attribute == CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES ? STATIC_SHARED : 768;
  return CUDA_SUCCESS;
}

CUresult cuFuncSetAttribute(CUfunction function, CUfunction_attribute attribute, int value) {
  ENTER;
  REQUIRE(IS(function, FUNCTION));
  if (attribute == CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED) return OBJECT(function)->large_clusters = value, CUDA_SUCCESS;
  REQUIRE(attribute == CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES && value + STATIC_SHARED <= OPT_IN_SHARED);
  OBJECT(function)->dynamic_shared = value;
  return CUDA_SUCCESS;
}

// Each argument is written as a little-endian number, with the size that the heading gives it.
static CUresult say_arguments(const char* heading, void** arguments) {
  for (const char* next = heading; (next = strstr(next, ".param ")); next++, arguments++) {
    const char* type = next + 1;
    while (!(type[0] == '.' && strchr("bsuf", type[1]) && atoi(type + 2))) type++;
    const char* end = type + strcspn(type, "[,");
    int bytes = atoi(type + 2) / 8 * (*end == '[' ? atoi(end + 1) : 1);
    REQUIRE(bytes != 8 || !holder(FREED, *(void**)*arguments, 1));
    say(" ");
    while (bytes--) say("%02x", ((unsigned char*)*arguments)[bytes]);
  }
  say("\n");
  return CUDA_SUCCESS;
}

CUresult cuLaunchKernelEx(const CUlaunchConfig* c, CUfunction handle, void** arguments, void** extra) {
  struct object* function = OBJECT(handle);
  if (function->context != current) return current ? CUDA_ERROR_INVALID_HANDLE : CUDA_ERROR_INVALID_CONTEXT;
  linger();
  ENTER;
  REQUIRE(IS(function, FUNCTION) && IS(function->module, MODULE) && IS_STREAM(c->hStream) && !extra);
  REQUIRE(c->gridDimX && c->gridDimY && c->gridDimZ && (int)c->sharedMemBytes <= function->dynamic_shared);
  // As on a GPU, whether a cluster fits depends on what its blocks need.
  if (c->numAttrs && c->sharedMemBytes > 200000) return CUDA_ERROR_INVALID_CLUSTER_SIZE;
  say("launch %.*s grid %u,%u,%u block %u,%u,%u shared %u%s", (int)strcspn(function->data, "("), function->data, c->gridDimX,
      c->gridDimY, c->gridDimZ, c->blockDimX, c->blockDimY, c->blockDimZ, c->sharedMemBytes, c->hStream ? " on a stream" : "");
  for (unsigned i = 0; i < c->numAttrs; i++) {
    const CUlaunchAttributeValue* value = &c->attrs[i].value;
    REQUIRE(c->attrs[i].id == CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION);
    REQUIRE(value->clusterDim.x * value->clusterDim.y * value->clusterDim.z <= 8 || function->large_clusters);
    say(" cluster %u,%u,%u", value->clusterDim.x, value->clusterDim.y, value->clusterDim.z);
  }
  say(":");
  unfinished_launches++;
  if (!strncmp(function->data, "faulty(", 7)) current->pending_fault = CUDA_ERROR_ILLEGAL_ADDRESS;
  return say_arguments(function->data, arguments);
}

CUresult cuLaunchKernel(CUfunction function, unsigned grid_x, unsigned grid_y, unsigned grid_z, unsigned block_x, unsigned block_y,
                        unsigned block_z, unsigned shared, CUstream stream, void** arguments, void** extra) {
  CUlaunchConfig config = {grid_x, grid_y, grid_z, block_x, block_y, block_z, shared, stream, NULL, 0};
  return cuLaunchKernelEx(&config, function, arguments, extra);
}

// Tensor maps. The encoded one is the bytes 0 to 127.

#define SAY_ALL(name, values, count) say(" " name); for (unsigned i = 0; i < (count); i++) say(" %lld", (long long)(values)[i])

static CUresult encode(CUtensorMap* map, CUtensorMapDataType type, unsigned rank, void* address, const cuuint64_t* sizes,
                       const cuuint64_t* strides, const cuuint32_t* steps, int interleave, int swizzle, int promotion, int fill) {
  REQUIRE((size_t)map % _Alignof(CUtensorMap) == 0 && holder(BUFFER, address, 1));
  SAY_ALL("sizes", sizes, rank);
  SAY_ALL("strides", strides, rank - 1);
  SAY_ALL("steps", steps, rank);
  say(" type %d interleave %d swizzle %d promotion %d fill %d\n", type, interleave, swizzle, promotion, fill);
  for (unsigned i = 0; i < sizeof *map; i++) ((char*)map)[i] = i;
  return CUDA_SUCCESS;
}

CUresult cuTensorMapEncodeTiled(CUtensorMap* map, CUtensorMapDataType type, cuuint32_t rank, void* address, const cuuint64_t* sizes,
                                const cuuint64_t* strides, const cuuint32_t* box, const cuuint32_t* steps, CUtensorMapInterleave interleave,
                                CUtensorMapSwizzle swizzle, CUtensorMapL2promotion promotion, CUtensorMapFloatOOBfill fill) {
  ENTER;
  say("encode");
  SAY_ALL("box", box, rank);
  return encode(map, type, rank, address, sizes, strides, steps, interleave, swizzle, promotion, fill);
}

CUresult cuTensorMapEncodeIm2col(CUtensorMap* map, CUtensorMapDataType type, cuuint32_t rank, void* address, const cuuint64_t* sizes,
                                 const cuuint64_t* strides, const int* lower, const int* upper, cuuint32_t channels, cuuint32_t pixels,
                                 const cuuint32_t* steps, CUtensorMapInterleave interleave, CUtensorMapSwizzle swizzle,
                                 CUtensorMapL2promotion promotion, CUtensorMapFloatOOBfill fill) {
  ENTER;
  say("encode %u channels %u pixels", channels, pixels);
  SAY_ALL("lower", lower, rank - 2);
  SAY_ALL("upper", upper, rank - 2);
  return encode(map, type, rank, address, sizes, strides, steps, interleave, swizzle, promotion, fill);
}
