; Division: the greatest common divisor of each pixel's coordinates.
; expect: 3465
%define FRAMES 1200
%include "frame.inc"
frame:  mov ax, di
        xor dx, dx
        mov bx, 320
        div bx
        add ax, bp
        mov bx, dx
.step:  test bx, bx
        jz .done
        xor dx, dx
        div bx
        mov ax, bx
        mov bx, dx
        jmp .step
.done:  stosb
        cmp di, 64000
        jne frame
        ret
