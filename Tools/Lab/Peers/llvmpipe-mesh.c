// Draws the mesh of Scenes/Warp.swift with Mesa's software renderer, from a ready texture and with no compositor.
// Usage: llvmpipe-mesh WIDTH HEIGHT. It prints the processor time of a frame, in milliseconds.
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES2/gl2.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { COLUMNS = 16, ROWS = 28, WARM_UP = 5, FRAMES = 60 };

static void open_surface(int width, int height) {
  EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
  EGLint wanted[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_ES2_BIT, EGL_ALPHA_SIZE, 8, EGL_RED_SIZE, 8, EGL_NONE};
  EGLConfig config;
  EGLint found = 0;
  if (!eglInitialize(display, NULL, NULL) || !eglChooseConfig(display, wanted, &config, 1, &found) || found == 0) {
    fputs("llvmpipe-mesh: EGL has no software surface\n", stderr);
    exit(1);
  }
  EGLSurface surface = eglCreatePbufferSurface(display, config, (EGLint[]){EGL_WIDTH, width, EGL_HEIGHT, height, EGL_NONE});
  EGLContext context = eglCreateContext(display, config, EGL_NO_CONTEXT, (EGLint[]){EGL_CONTEXT_MAJOR_VERSION, 2, EGL_NONE});
  eglMakeCurrent(display, surface, surface, context);
}

/// Each vertex is its place on the screen, and then its place in the texture.
static void use_shaders(void) {
  const char *sources[2] = {
      "attribute vec4 corner; varying vec2 source;"
      "void main() { source = corner.zw; gl_Position = vec4(corner.xy * 2.0 - 1.0, 0.0, 1.0); }",
      "precision highp float; varying vec2 source; uniform sampler2D picture;"
      "void main() { gl_FragColor = texture2D(picture, source); }"};
  GLuint program = glCreateProgram();
  for (int stage = 0; stage < 2; stage++) {
    GLuint shader = glCreateShader(stage == 0 ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER);
    glShaderSource(shader, 1, sources + stage, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
  }
  glBindAttribLocation(program, 0, "corner");
  glLinkProgram(program);
  glUseProgram(program);
  glEnableVertexAttribArray(0);
}

static void use_texture(int width, int height) {
  unsigned *pixels = malloc(4 * (size_t)width * height);
  for (int index = 0; index < width * height; index++) pixels[index] = 0xFF000000 | index * 2654435761u;
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  free(pixels);
}

static void draw(float phase) {
  static float corners[ROWS * COLUMNS * 6][4];
  for (int index = 0; index < ROWS * COLUMNS * 6; index++) {
    int cell = index / 6, right = "010101"[index % 6] - '0', down = "001011"[index % 6] - '0';
    float u = (float)(cell % COLUMNS + right) / COLUMNS, v = (float)(cell / COLUMNS + down) / ROWS;
    float reach = 0.04f * sinf(M_PI * u) * sinf(M_PI * v);
    corners[index][0] = u + reach * sinf(9 * v + phase);
    corners[index][1] = v + reach * cosf(7 * u + phase);
    corners[index][2] = u;
    corners[index][3] = v;
  }
  glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, 0, corners);
  glDrawArrays(GL_TRIANGLES, 0, ROWS * COLUMNS * 6);
  glFinish();
}

int main(int count, char **words) {
  if (count != 3) return 2;
  int width = atoi(words[1]), height = atoi(words[2]);
  open_surface(width, height);
  use_shaders();
  use_texture(width, height);
  clock_t start = 0;
  for (int frame = -WARM_UP; frame < FRAMES; frame++) {
    if (frame == 0) start = clock();
    draw(frame / 10.0f);
  }
  printf("%f\n", 1000.0 * (clock() - start) / CLOCKS_PER_SEC / FRAMES);
  return glGetError() != GL_NO_ERROR;
}
