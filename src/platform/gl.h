// The few OpenGL 2.1 calls that the adventure needs, through pointers that SDL finds. OpenGL's
// calling convention is C's on every 64-bit system.
#include <stddef.h>

// name, parameters, arguments
#define GL_PROCEDURES(X) \
	X(AttachShader, (unsigned program, unsigned shader), (program, shader)) \
	X(BindBuffer, (unsigned target, unsigned buffer), (target, buffer)) \
	X(BlendFunc, (unsigned source, unsigned destination), (source, destination)) \
	X(BufferData, (unsigned target, ptrdiff_t size, const void *data, unsigned usage), (target, size, data, usage)) \
	X(Clear, (unsigned mask), (mask)) \
	X(ClearColor, (float r, float g, float b, float a), (r, g, b, a)) \
	X(ColorPointer, (int size, unsigned type, int stride, size_t offset), (size, type, stride, offset)) \
	X(CompileShader, (unsigned shader), (shader)) \
	X(DeleteBuffers, (int count, const unsigned *buffers), (count, buffers)) \
	X(DepthMask, (unsigned char on), (on)) \
	X(Disable, (unsigned feature), (feature)) \
	X(DisableClientState, (unsigned array), (array)) \
	X(DrawArrays, (unsigned mode, int first, int count), (mode, first, count)) \
	X(Enable, (unsigned feature), (feature)) \
	X(EnableClientState, (unsigned array), (array)) \
	X(FrontFace, (unsigned mode), (mode)) \
	X(GenBuffers, (int count, unsigned *buffers), (count, buffers)) \
	X(GetIntegerv, (unsigned name, int *value), (name, value)) \
	X(GetProgramInfoLog, (unsigned program, int size, int *length, char *log), (program, size, length, log)) \
	X(GetProgramiv, (unsigned program, unsigned name, int *value), (program, name, value)) \
	X(LinkProgram, (unsigned program), (program)) \
	X(NormalPointer, (unsigned type, int stride, size_t offset), (type, stride, offset)) \
	X(PopAttrib, (void), ()) \
	X(PopClientAttrib, (void), ()) \
	X(PushAttrib, (unsigned mask), (mask)) \
	X(PushClientAttrib, (unsigned mask), (mask)) \
	X(ShaderSource, (unsigned shader, int count, char **text, const int *lengths), (shader, count, text, lengths)) \
	X(Uniform4fv, (int location, int count, const float *values), (location, count, values)) \
	X(UseProgram, (unsigned program), (program)) \
	X(VertexPointer, (int size, unsigned type, int stride, size_t offset), (size, type, stride, offset)) \
	X(Viewport, (int x, int y, int w, int h), (x, y, w, h))

// name, parameters, arguments, result
#define GL_FUNCTIONS(X) \
	X(CreateProgram, (void), (), unsigned) \
	X(CreateShader, (unsigned type), (type), unsigned) \
	X(GetUniformLocation, (unsigned program, const char *name), (program, name), int)

#define GL_INDEX(name, ...) at##name,
enum { GL_PROCEDURES(GL_INDEX) GL_FUNCTIONS(GL_INDEX) callCount };

static void *calls[callCount];

#define GL_PROCEDURE(name, parameters, arguments) \
	static inline void name parameters { ((void(*) parameters)calls[at##name]) arguments; }
#define GL_FUNCTION(name, parameters, arguments, result) \
	static inline result name parameters { return ((result(*) parameters)calls[at##name])arguments; }
GL_PROCEDURES(GL_PROCEDURE)
GL_FUNCTIONS(GL_FUNCTION)

#define GL_NAME(name, ...) "gl" #name,
static inline const char *callName(int index) {
	static const char *const names[] = {GL_PROCEDURES(GL_NAME) GL_FUNCTIONS(GL_NAME)};
	return names[index];
}

static inline void setCall(int index, void *address) { calls[index] = address; }
