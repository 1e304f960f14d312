; Division: the sum of each pixel's decimal digits.
; expect: 6B32
%define FRAMES 1000
%include "frame.inc"
frame:  lea ax, [bp + di]
        mov bx, 10
        xor cx, cx
.digit: xor dx, dx
        div bx
        add cx, dx
        test ax, ax
        jnz .digit
        mov al, cl
        stosb
        cmp di, 64000
        jne frame
        ret
