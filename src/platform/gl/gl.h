// The few OpenGL 2.1 calls that the adventure needs, through pointers that SDL finds. OpenGL's
// calling convention is C's on every 64-bit system.
#include <stddef.h>

// name, parameters, arguments
#define GL_PROCEDURES(X) \
	X(AttachShader, (unsigned program, unsigned shader), (program, shader)) \
	X(BindAttribLocation, (unsigned program, unsigned index, const char *name), (program, index, name)) \
	X(BindBuffer, (unsigned target, unsigned buffer), (target, buffer)) \
	X(BindTexture, (unsigned target, unsigned texture), (target, texture)) \
	X(BlendFunc, (unsigned source, unsigned destination), (source, destination)) \
	X(BufferData, (unsigned target, ptrdiff_t size, const void *data, unsigned usage), (target, size, data, usage)) \
	X(Clear, (unsigned mask), (mask)) \
	X(ClearColor, (float r, float g, float b, float a), (r, g, b, a)) \
	X(ColorMask, (unsigned char r, unsigned char g, unsigned char b, unsigned char a), (r, g, b, a)) \
	X(ColorPointer, (int size, unsigned kind, int stride, size_t offset), (size, kind, stride, offset)) \
	X(CompileShader, (unsigned shader), (shader)) \
	X(DeleteBuffers, (int count, const unsigned *buffers), (count, buffers)) \
	X(DepthFunc, (unsigned test), (test)) \
	X(DepthMask, (unsigned char on), (on)) \
	X(Disable, (unsigned feature), (feature)) \
	X(DisableClientState, (unsigned array), (array)) \
	X(DisableVertexAttribArray, (unsigned index), (index)) \
	X(DrawArrays, (unsigned mode, int first, int count), (mode, first, count)) \
	X(DrawBuffer, (unsigned buffer), (buffer)) \
	X(DrawElements, (unsigned mode, int count, unsigned kind, const void *indices), (mode, count, kind, indices)) \
	X(Enable, (unsigned feature), (feature)) \
	X(EnableClientState, (unsigned array), (array)) \
	X(EnableVertexAttribArray, (unsigned index), (index)) \
	X(Finish, (void), ()) \
	X(FrontFace, (unsigned mode), (mode)) \
	X(GenBuffers, (int count, unsigned *buffers), (count, buffers)) \
	X(GenTextures, (int count, unsigned *textures), (count, textures)) \
	X(GetIntegerv, (unsigned name, int *value), (name, value)) \
	X(GetProgramInfoLog, (unsigned program, int size, int *length, char *log), (program, size, length, log)) \
	X(GetProgramiv, (unsigned program, unsigned name, int *value), (program, name, value)) \
	X(LinkProgram, (unsigned program), (program)) \
	X(PolygonOffset, (float factor, float units), (factor, units)) \
	X(PopAttrib, (void), ()) \
	X(PopClientAttrib, (void), ()) \
	X(PushAttrib, (unsigned mask), (mask)) \
	X(PushClientAttrib, (unsigned mask), (mask)) \
	X(ReadBuffer, (unsigned buffer), (buffer)) \
	X(ShaderSource, (unsigned shader, int count, char **text, const int *lengths), (shader, count, text, lengths)) \
	X(StencilFunc, (unsigned test, int reference, unsigned mask), (test, reference, mask)) \
	X(StencilMask, (unsigned mask), (mask)) \
	X(StencilOp, (unsigned fail, unsigned depthFail, unsigned pass), (fail, depthFail, pass)) \
	X(TexImage2D, (unsigned target, int level, int inner, int w, int h, int border, unsigned format, unsigned kind, const void *pixels), (target, level, inner, w, h, border, format, kind, pixels)) \
	X(TexParameteri, (unsigned target, unsigned name, unsigned value), (target, name, value)) \
	X(Uniform4fv, (int location, int count, const float *values), (location, count, values)) \
	X(UseProgram, (unsigned program), (program)) \
	X(VertexAttribPointer, (unsigned index, int size, unsigned kind, unsigned char scaled, int stride, size_t offset), (index, size, kind, scaled, stride, offset)) \
	X(VertexPointer, (int size, unsigned kind, int stride, size_t offset), (size, kind, stride, offset)) \
	X(Viewport, (int x, int y, int w, int h), (x, y, w, h))

// name, parameters, arguments, result
#define GL_FUNCTIONS(X) \
	X(CreateProgram, (void), (), unsigned) \
	X(CreateShader, (unsigned kind), (kind), unsigned) \
	X(GetError, (void), (), unsigned) \
	X(GetString, (unsigned name), (name), const char *) \
	X(GetUniformLocation, (unsigned program, const char *name), (program, name), int)

// These are extensions, which a driver may lack.
#define GL_FRAMEBUFFER_PROCEDURES(X) \
	X(BindFramebuffer, (unsigned target, unsigned framebuffer), (target, framebuffer)) \
	X(BindRenderbuffer, (unsigned target, unsigned renderbuffer), (target, renderbuffer)) \
	X(BlitFramebuffer, (int x0, int y0, int x1, int y1, int toX0, int toY0, int toX1, int toY1, unsigned mask, unsigned filter), (x0, y0, x1, y1, toX0, toY0, toX1, toY1, mask, filter)) \
	X(FramebufferRenderbuffer, (unsigned target, unsigned attachment, unsigned kind, unsigned renderbuffer), (target, attachment, kind, renderbuffer)) \
	X(FramebufferTexture2D, (unsigned target, unsigned attachment, unsigned kind, unsigned texture, int level), (target, attachment, kind, texture, level)) \
	X(GenFramebuffers, (int count, unsigned *framebuffers), (count, framebuffers)) \
	X(GenRenderbuffers, (int count, unsigned *renderbuffers), (count, renderbuffers)) \
	X(RenderbufferStorageMultisample, (unsigned target, int samples, unsigned format, int w, int h), (target, samples, format, w, h))
#define GL_FRAMEBUFFER_FUNCTIONS(X) \
	X(CheckFramebufferStatus, (unsigned target), (target), unsigned)

#define GL_ALL(X) GL_PROCEDURES(X) GL_FUNCTIONS(X) GL_FRAMEBUFFER_PROCEDURES(X) GL_FRAMEBUFFER_FUNCTIONS(X)
#define GL_INDEX(name, ...) at##name,
#define GL_ONE(...) +1
enum { GL_ALL(GL_INDEX) callCount };
enum { coreCount = GL_PROCEDURES(GL_ONE) GL_FUNCTIONS(GL_ONE) };

static void *calls[callCount];

#define GL_PROCEDURE(name, parameters, arguments) \
	static inline void name parameters { ((void(*) parameters)calls[at##name]) arguments; }
#define GL_FUNCTION(name, parameters, arguments, result) \
	static inline result name parameters { return ((result(*) parameters)calls[at##name])arguments; }
GL_PROCEDURES(GL_PROCEDURE)
GL_FUNCTIONS(GL_FUNCTION)
GL_FRAMEBUFFER_PROCEDURES(GL_PROCEDURE)
GL_FRAMEBUFFER_FUNCTIONS(GL_FUNCTION)

#define GL_NAME(name, ...) "gl" #name,
static inline const char *callName(int index) {
	static const char *const names[] = {GL_ALL(GL_NAME)};
	return names[index];
}

static inline void setCall(int index, void *address) { calls[index] = address; }
