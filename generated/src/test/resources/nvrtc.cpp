// NVRTC as a program: `nvrtc` prints its version and targets, and `nvrtc IN.cu OUT.ptx OPTION...` compiles.
// The tests cannot call the library themselves, since its assembler crashes on some lines and would take the JVM along.
#include <fstream>
#include <iostream>
#include <iterator>
#include <string>
#include <vector>

using Program = void*;

extern "C" {
int nvrtcVersion(int* major, int* minor);
int nvrtcGetNumSupportedArchs(int* count);
int nvrtcGetSupportedArchs(int* archs);
int nvrtcCreateProgram(Program*, const char* source, const char* name, int, const char* const*, const char* const*);
int nvrtcCompileProgram(Program, int count, const char* const* options);
int nvrtcGetProgramLogSize(Program, std::size_t* size);
int nvrtcGetProgramLog(Program, char* log);
int nvrtcGetPTXSize(Program, std::size_t* size);
int nvrtcGetPTX(Program, char* ptx);
}

static std::string text(Program program, int get_size(Program, std::size_t*), int get(Program, char*)) {
  std::size_t size = 0;
  get_size(program, &size);
  std::vector<char> chars(size + 1);
  get(program, chars.data());
  return chars.data();
}

static int describe() {
  int major = 0, minor = 0, count = 0;
  nvrtcVersion(&major, &minor);
  nvrtcGetNumSupportedArchs(&count);
  std::vector<int> archs(count);
  nvrtcGetSupportedArchs(archs.data());
  std::cout << major << '.' << minor;
  for (int arch : archs) std::cout << ' ' << arch;
  return 0;
}

int main(int argc, char** argv) {
  if (argc < 3) return describe();
  std::ifstream input(argv[1]);
  const std::string source(std::istreambuf_iterator<char>(input), {});
  Program program = nullptr;
  nvrtcCreateProgram(&program, source.c_str(), argv[1], 0, nullptr, nullptr);
  const int status = nvrtcCompileProgram(program, argc - 3, argv + 3);
  std::cout << text(program, nvrtcGetProgramLogSize, nvrtcGetProgramLog);
  if (status == 0) std::ofstream(argv[2]) << text(program, nvrtcGetPTXSize, nvrtcGetPTX);
  return status;
}
