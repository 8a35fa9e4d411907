package gl

// Name is OpenGL's number for an object, an attribute or some bits.
type Name uint32

// Enum is one of OpenGL's own numbers.
type Enum uint32

// Those that are used, under their names in OpenGL's specification.
const (
	None                Enum = 0
	Zero                Enum = 0
	One                 Enum = 1
	Triangles           Enum = 0x0004
	UnsignedByte        Enum = 0x1401
	Float               Enum = 0x1406
	DepthBit            Enum = 0x0100
	StencilBit          Enum = 0x0400
	ColorBit            Enum = 0x4000
	AllBits             Enum = 0xFFFFF
	Less                Enum = 0x0201
	Equal               Enum = 0x0202
	LessOrEqual         Enum = 0x0203
	GreaterOrEqual      Enum = 0x0206
	Always              Enum = 0x0207
	CullFace            Enum = 0x0B44
	DepthTest           Enum = 0x0B71
	StencilTest         Enum = 0x0B90
	Blend               Enum = 0x0BE2
	ScissorTest         Enum = 0x0C11
	Texture2D           Enum = 0x0DE1
	PolygonOffsetFill   Enum = 0x8037
	Clockwise           Enum = 0x0900
	Keep                Enum = 0x1E00
	Replace             Enum = 0x1E01
	Invert              Enum = 0x150A
	SourceColor         Enum = 0x0300
	OneMinusSourceColor Enum = 0x0301
	SourceAlpha         Enum = 0x0302
	OneMinusSourceAlpha Enum = 0x0303
	VertexArray         Enum = 0x8074
	ColorArray          Enum = 0x8076
	TextureCoordArray   Enum = 0x8078
	ArrayBuffer         Enum = 0x8892
	StreamDraw          Enum = 0x88E0
	StaticDraw          Enum = 0x88E4
	CurrentProgram      Enum = 0x8B8D
	MaxSamples          Enum = 0x8D57
	MagFilter           Enum = 0x2800
	MinFilter           Enum = 0x2801
	Linear              Enum = 0x2601
	WrapS               Enum = 0x2802
	WrapT               Enum = 0x2803
	ClampToEdge         Enum = 0x812F
	CompareMode         Enum = 0x884C
	CompareToTexture    Enum = 0x884E
	Framebuffer         Enum = 0x8D40
	Renderbuffer        Enum = 0x8D41
	ReadFramebuffer     Enum = 0x8CA8
	DrawFramebuffer     Enum = 0x8CA9
	ColorAttachment     Enum = 0x8CE0
	DepthAttachment     Enum = 0x8D00
	StencilAttachment   Enum = 0x8D20
	Depth24Stencil8     Enum = 0x88F0
	RGBA8               Enum = 0x8058
	DepthComponent24    Enum = 0x81A6

	signedByte          Enum = 0x1400
	unsignedInt         Enum = 0x1405
	depthComponent      Enum = 0x1902
	nearest             Enum = 0x2600
	fragmentShader      Enum = 0x8B30
	vertexShader        Enum = 0x8B31
	linkStatus          Enum = 0x8B82
	extensions          Enum = 0x1F03
	framebufferComplete Enum = 0x8CD5
)
