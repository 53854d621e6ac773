/* Prints where the old RNN functions put each weight, for seeded networks. */
#include <cudnn.h>
#include <stdio.h>
#include <stdlib.h>

#define MUST(call) ((call) ? fprintf(stderr, "%s failed\n", #call), exit(1) : (void)0)

static void print_place(cudnnFilterDescriptor_t piece, const char *place, const char *start)
{
    cudnnDataType_t type;
    cudnnTensorFormat_t format;
    int rank, sizes[3];
    MUST(cudnnGetFilterNdDescriptor(piece, 3, &type, &format, &rank, sizes));
    printf(" %td:%dx%dx%d:%d", place - start, sizes[0], sizes[1], sizes[2], type);
}

int main(void)
{
    cudnnHandle_t handle = calloc(1, 1 << 20); /* A real one needs a GPU, and these functions only ask that there is one. */
    char *weights = aligned_alloc(256, 256);
    srand(7);
    for (int round = 0; round < 40; round++) {
        cudnnRNNDescriptor_t rnn;
        cudnnDropoutDescriptor_t dropout;
        cudnnTensorDescriptor_t step;
        cudnnFilterDescriptor_t all, piece;
        int cell = rand() % 4, both = rand() % 2, layers = 1 + rand() % 3, hidden = 1 + rand() % 40, input = 1 + rand() % 40;
        cudnnDataType_t type = rand() % 3, precision = type == CUDNN_DATA_HALF && rand() % 2 ? CUDNN_DATA_FLOAT : type;
        size_t size;
        void *place;
        MUST(cudnnCreateRNNDescriptor(&rnn) || cudnnCreateDropoutDescriptor(&dropout) || cudnnCreateTensorDescriptor(&step));
        MUST(cudnnCreateFilterDescriptor(&all) || cudnnCreateFilterDescriptor(&piece));
        MUST(cudnnSetTensorNdDescriptor(step, type, 3, (int[]){2, input, 1}, (int[]){input, 1, 1}));
        MUST(cudnnSetRNNDescriptor_v6(handle, rnn, hidden, layers, dropout, CUDNN_LINEAR_INPUT, both, cell, 0, precision));
        MUST(cudnnGetRNNParamsSize(handle, rnn, step, &size, type));
        MUST(cudnnSetFilterNdDescriptor(all, type, CUDNN_TENSOR_NCHW, 3, (int[]){size / (int[]){4, 8, 2}[type], 1, 1}));
        printf("%zu", size);
        for (int layer = 0; layer < layers * (1 + both); layer++) {
            for (int gate = 0; gate < (int[]){2, 2, 8, 6}[cell]; gate++) {
                MUST(cudnnGetRNNLinLayerMatrixParams(handle, rnn, layer, step, all, weights, gate, piece, &place));
                print_place(piece, place, weights);
                MUST(cudnnGetRNNLinLayerBiasParams(handle, rnn, layer, step, all, weights, gate, piece, &place));
                print_place(piece, place, weights);
            }
        }
        putchar('\n');
    }
    return 0;
}
