/* Uses cuDNN 7's API alone. Inputs come from stdin and results go to stdout, as raw floats. */
#include <cuda_runtime.h>
#include <cudnn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MUST(call) must((int)(call), #call)
static void must(int status, const char *call)
{
    if (status) fprintf(stderr, "%s gave %d\n", call, status), exit(1);
}

static cudnnHandle_t handle;
static const float one = 1, zero = 0;

static void *room(size_t bytes)
{
    void *device = NULL;
    if (bytes) MUST(cudaMalloc(&device, bytes));
    if (bytes) MUST(cudaMemset(device, 0, bytes));
    return device;
}

static void *read_into(void *device, int count)
{
    float *host = malloc(count * sizeof *host);
    MUST(fread(host, sizeof *host, count, stdin) != (size_t)count);
    MUST(cudaMemcpy(device, host, count * sizeof *host, cudaMemcpyHostToDevice));
    free(host);
    return device;
}

static void *input(int count) { return read_into(room(count * sizeof(float)), count); }

static void output(const void *device, int count)
{
    float *host = malloc(count * sizeof *host);
    MUST(cudaMemcpy(host, device, count * sizeof *host, cudaMemcpyDeviceToHost));
    fwrite(host, sizeof *host, count, stdout);
    free(host);
}

static void *workspace(size_t size, int preference, size_t limit)
{
    MUST(preference == CUDNN_CONVOLUTION_FWD_NO_WORKSPACE && size);
    MUST(preference == CUDNN_CONVOLUTION_FWD_SPECIFY_WORKSPACE_LIMIT && size > limit);
    return room(size);
}

static void convolve(void)
{
    enum { N = 4, C = 8, K = 16, SIDE = 16, X = N * C * SIDE * SIDE, W = K * C * 9, Y = N * K * SIDE * SIDE, LIMIT = 8192 };
    cudnnTensorDescriptor_t xs, ys;
    cudnnFilterDescriptor_t ws;
    cudnnConvolutionDescriptor_t c;
    MUST(cudnnCreateTensorDescriptor(&xs) || cudnnCreateTensorDescriptor(&ys) || cudnnCreateFilterDescriptor(&ws));
    MUST(cudnnCreateConvolutionDescriptor(&c));
    MUST(cudnnSetTensor4dDescriptor(xs, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, N, C, SIDE, SIDE));
    MUST(cudnnSetTensor4dDescriptor(ys, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, N, K, SIDE, SIDE));
    MUST(cudnnSetFilter4dDescriptor(ws, CUDNN_DATA_FLOAT, CUDNN_TENSOR_NCHW, K, C, 3, 3));
    MUST(cudnnSetConvolution2dDescriptor(c, 1, 1, 1, 1, 1, 1, CUDNN_CROSS_CORRELATION, CUDNN_DATA_FLOAT));
    void *x = input(X), *w = input(W), *dy = input(Y);
    for (int wish = 0; wish < 3; wish++) {
        void *y = room(Y * sizeof(float)), *dx = room(X * sizeof(float)), *dw = room(W * sizeof(float));
        cudnnConvolutionFwdAlgo_t forward;
        cudnnConvolutionBwdDataAlgo_t data;
        cudnnConvolutionBwdFilterAlgo_t filter;
        size_t size;
        MUST(cudnnGetConvolutionForwardAlgorithm(handle, xs, ws, c, ys, wish, LIMIT, &forward));
        MUST(cudnnGetConvolutionForwardWorkspaceSize(handle, xs, ws, c, ys, forward, &size));
        MUST(cudnnConvolutionForward(handle, &one, xs, x, ws, w, c, forward, workspace(size, wish, LIMIT), size, &zero, ys, y));
        MUST(cudnnGetConvolutionBackwardDataAlgorithm(handle, ws, ys, c, xs, wish, LIMIT, &data));
        MUST(cudnnGetConvolutionBackwardDataWorkspaceSize(handle, ws, ys, c, xs, data, &size));
        MUST(cudnnConvolutionBackwardData(handle, &one, ws, w, ys, dy, c, data, workspace(size, wish, LIMIT), size, &zero, xs,
                                          dx));
        MUST(cudnnGetConvolutionBackwardFilterAlgorithm(handle, xs, ys, c, ws, wish, LIMIT, &filter));
        MUST(cudnnGetConvolutionBackwardFilterWorkspaceSize(handle, xs, ys, c, ws, filter, &size));
        MUST(cudnnConvolutionBackwardFilter(handle, &one, xs, x, ys, dy, c, filter, workspace(size, wish, LIMIT), size, &zero, ws,
                                            dw));
        output(y, Y), output(dx, X), output(dw, W);
    }
}

static cudnnTensorDescriptor_t tensor(int a, int b, int c)
{
    cudnnTensorDescriptor_t made;
    MUST(cudnnCreateTensorDescriptor(&made));
    MUST(cudnnSetTensorNdDescriptor(made, CUDNN_DATA_FLOAT, 3, (int[]){a, b, c}, (int[]){b * c, c, 1}));
    return made;
}

static int elements(cudnnFilterDescriptor_t filter)
{
    cudnnDataType_t type;
    cudnnTensorFormat_t format;
    int rank, sizes[3];
    MUST(cudnnGetFilterNdDescriptor(filter, 3, &type, &format, &rank, sizes));
    return sizes[0] * sizes[1] * sizes[2];
}

/* Two layers in both directions, on sequences of three lengths. */
static void recur(cudnnRNNMode_t cell, int padded)
{
    enum { STEPS = 7, BATCH = 3, IN = 6, HIDDEN = 5, LAYERS = 2, STATE = 2 * LAYERS * BATCH * HIDDEN };
    int lengths[BATCH] = {7, 4, 2}, rows = 0;
    cudnnTensorDescriptor_t xs[STEPS], ys[STEPS], state = tensor(2 * LAYERS, BATCH, HIDDEN);
    for (int time = 0; time < STEPS; time++) {
        int batch = padded ? BATCH : 1 + (time < lengths[1]) + (time < lengths[2]);
        xs[time] = tensor(batch, IN, 1), ys[time] = tensor(batch, 2 * HIDDEN, 1), rows += batch;
    }
    cudnnDropoutDescriptor_t dropout;
    cudnnRNNDescriptor_t rnn;
    cudnnFilterDescriptor_t ws, piece;
    size_t bytes, size;
    MUST(cudnnCreateDropoutDescriptor(&dropout) || cudnnSetDropoutDescriptor(dropout, handle, 0, NULL, 0, 0));
    MUST(cudnnCreateRNNDescriptor(&rnn) || cudnnCreateFilterDescriptor(&ws) || cudnnCreateFilterDescriptor(&piece));
    MUST(cudnnSetRNNDescriptor_v6(handle, rnn, HIDDEN, LAYERS, dropout, CUDNN_LINEAR_INPUT, CUDNN_BIDIRECTIONAL, cell,
                                  CUDNN_RNN_ALGO_STANDARD, CUDNN_DATA_FLOAT));
    MUST(cudnnSetRNNMatrixMathType(rnn, CUDNN_DEFAULT_MATH));
    if (padded) MUST(cudnnSetRNNPaddingMode(rnn, CUDNN_RNN_PADDED_IO_ENABLED));
    MUST(cudnnGetRNNParamsSize(handle, rnn, xs[0], &bytes, CUDNN_DATA_FLOAT));
    MUST(cudnnSetFilterNdDescriptor(ws, CUDNN_DATA_FLOAT, CUDNN_TENSOR_NCHW, 3, (int[]){bytes / sizeof(float), 1, 1}));
    void *w = room(bytes), *place;
    for (int layer = 0; layer < 2 * LAYERS; layer++) {
        for (int gate = 0; gate < (cell == CUDNN_LSTM ? 8 : 6); gate++) {
            MUST(cudnnGetRNNLinLayerMatrixParams(handle, rnn, layer, xs[0], ws, w, gate, piece, &place));
            read_into(place, elements(piece));
            MUST(cudnnGetRNNLinLayerBiasParams(handle, rnn, layer, xs[0], ws, NULL, gate, piece, &place));
            read_into((char *)w + (size_t)place, elements(piece));
        }
    }
    void *x = input(rows * IN), *hx = input(STATE), *cx = input(STATE);
    void *y = room(rows * 2 * HIDDEN * sizeof(float)), *hy = room(STATE * sizeof(float)), *cy = room(STATE * sizeof(float));
    MUST(cudnnGetRNNWorkspaceSize(handle, rnn, STEPS, xs, &size));
    if (padded) {
        cudnnRNNDataDescriptor_t in, out;
        cudnnRNNDataLayout_t layout = CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED;
        MUST(cudnnCreateRNNDataDescriptor(&in) || cudnnCreateRNNDataDescriptor(&out));
        MUST(cudnnSetRNNDataDescriptor(in, CUDNN_DATA_FLOAT, layout, STEPS, BATCH, IN, lengths, (void *)&zero));
        MUST(cudnnSetRNNDataDescriptor(out, CUDNN_DATA_FLOAT, layout, STEPS, BATCH, 2 * HIDDEN, lengths, (void *)&zero));
        MUST(cudnnRNNForwardInferenceEx(handle, rnn, in, x, state, hx, state, cx, ws, w, out, y, state, hy, state, cy, NULL, NULL,
                                        NULL, NULL, NULL, NULL, NULL, NULL, room(size), size));
    } else {
        MUST(cudnnRNNForwardInference(handle, rnn, STEPS, xs, x, state, hx, state, cx, ws, w, ys, y, state, hy, state, cy,
                                      room(size), size));
    }
    output(y, rows * 2 * HIDDEN), output(hy, STATE);
    if (cell == CUDNN_LSTM) output(cy, STATE);
}

int main(int count, char **words)
{
#ifndef LINKED /* A linked shim tells the truth. */
    MUST(cudnnGetVersion() != CUDNN_VERSION);
#endif
    MUST(cudnnCreate(&handle));
    if (count == 1)
        convolve();
    else
        recur(strcmp(words[1], "LSTM") == 0 ? CUDNN_LSTM : CUDNN_GRU, strcmp(words[2], "padded") == 0);
    return cudnnDestroy(handle);
}
