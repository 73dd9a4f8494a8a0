in vec3 point;
in vec3 inMap;
PAINTED in vec3 paint;

out vec4 fragment;

#import "flagstones.glsl"

void main() {
    float pixel = length(fwidth(point.xz));
    float sunny = sunniness(inMap);
    vec3 colour = paint * flagstones(point.xz, pixel) * mix(shade, sunlight, sunny);
    fragment = hazed(withMarks(colour, point, pixel), 1.0 / gl_FragCoord.w);
    fragment = outputKind == clearPicture ? vec4(0.0, 0.0, 0.0, shadowMatte(sunny)) : fragment;
}
