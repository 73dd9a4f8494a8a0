in vec3 point;
in vec3 inMap;
PAINTED in vec3 paint;

out vec4 fragment;

void main() {
    float sunny = sunniness(inMap);
    vec3 colour = paint * mix(shade, sunlight, sunny);
    fragment = hazed(withMarks(colour, point, length(fwidth(point.xz))), 1.0 / gl_FragCoord.w);
    fragment = outputKind == clearPicture ? vec4(0.0, 0.0, 0.0, shadowMatte(sunny)) : fragment;
}
