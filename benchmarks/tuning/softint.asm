; A software interrupt as a subroutine, and a divide fault as a clamp.
; expect: A764
%define FRAMES 400
%include "frame.inc"
frame:  push ds
        push 0
        pop ds
        mov word [0], clamp
        mov [2], cs
        mov word [60h * 4], shade
        mov [60h * 4 + 2], cs
        pop ds
.pixel: lea ax, [bp + di]
        int 60h
        and ax, 7FFh
        mov bx, di
        and bl, 63
        div bl
        stosb
        cmp di, 64000
        jne .pixel
        ret
shade:  imul ax, 77
        xor al, ah
        iret
clamp:  mov bx, sp
        add word [ss:bx], 2
        mov al, 15
        iret
