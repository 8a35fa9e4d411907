package gl

// Name is OpenGL's number for an object, an attribute or some bits.
type Name uint32

// Enum is one of OpenGL's own numbers.
type Enum uint32

// Those that are used, under their names in OpenGL's specification.
const (
	None, Zero, One                                  Enum = 0, 0, 1
	Triangles, UnsignedByte, Float                   Enum = 0x0004, 0x1401, 0x1406
	DepthBit, StencilBit, ColorBit, AllBits          Enum = 0x0100, 0x0400, 0x4000, 0xFFFFF
	Less, Equal, LessOrEqual, GreaterOrEqual, Always Enum = 0x0201, 0x0202, 0x0203, 0x0206, 0x0207
	CullFace, DepthTest, StencilTest, Blend          Enum = 0x0B44, 0x0B71, 0x0B90, 0x0BE2
	ScissorTest, Texture2D, PolygonOffsetFill        Enum = 0x0C11, 0x0DE1, 0x8037
	Clockwise, Keep, Replace, Invert                 Enum = 0x0900, 0x1E00, 0x1E01, 0x150A
	SourceColor, OneMinusSourceColor                 Enum = 0x0300, 0x0301
	SourceAlpha, OneMinusSourceAlpha                 Enum = 0x0302, 0x0303
	VertexArray, ColorArray, TextureCoordArray       Enum = 0x8074, 0x8076, 0x8078
	ArrayBuffer, StreamDraw, StaticDraw              Enum = 0x8892, 0x88E0, 0x88E4
	CurrentProgram, MaxSamples                       Enum = 0x8B8D, 0x8D57
	MagFilter, MinFilter, Linear                     Enum = 0x2800, 0x2801, 0x2601
	WrapS, WrapT, ClampToEdge                        Enum = 0x2802, 0x2803, 0x812F
	CompareMode, CompareToTexture                    Enum = 0x884C, 0x884E
	Framebuffer, Renderbuffer                        Enum = 0x8D40, 0x8D41
	ReadFramebuffer, DrawFramebuffer                 Enum = 0x8CA8, 0x8CA9
	ColorAttachment, DepthAttachment                 Enum = 0x8CE0, 0x8D00
	RGBA8, DepthComponent24                          Enum = 0x8058, 0x81A6

	signedByte, unsignedInt, depthComponent, nearest Enum = 0x1400, 0x1405, 0x1902, 0x2600
	fragmentShader, vertexShader, linkStatus         Enum = 0x8B30, 0x8B31, 0x8B82
	extensions, framebufferComplete                  Enum = 0x1F03, 0x8CD5
)
